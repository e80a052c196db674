#pragma once

class QWidget;

namespace tower {

/// Qt's combo boxes, spin boxes, sliders and tab bars follow the mouse wheel whenever they are under the pointer,
/// so scrolling a page would change them. After this call such a widget follows the wheel only while it has the
/// focus. Any other widget is left as it is.
void guardAgainstWheel(QWidget& widget);

} // namespace tower
