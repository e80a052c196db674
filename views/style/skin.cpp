#include "views/style/skin.h"

#include <QAbstractScrollArea>
#include <QVariant>

namespace tower {
namespace {

constexpr const char* skinProperty = "skin";

} // namespace

void setSkin(QWidget& widget, Skin skin) {
    if (skinOf(&widget) == skin) {
        return;
    }
    widget.setProperty(skinProperty, QVariant::fromValue(skin));
    // The style paints the background along with the frame. A viewport's own background would cover the corners.
    if (auto* frame = qobject_cast<QFrame*>(&widget)) {
        frame->setFrameShape(QFrame::StyledPanel);
    }
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(&widget)) {
        area->viewport()->setAutoFillBackground(false);
    }
    widget.update();
}

Skin skinOf(const QWidget* widget) {
    return widget ? widget->property(skinProperty).value<Skin>() : Skin::Plain;
}

} // namespace tower
