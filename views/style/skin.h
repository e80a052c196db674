#pragma once

class QWidget;

namespace tower {

/// What a widget is for, where that changes how FlatStyle draws it.
enum class Skin {
    Plain,
    // Frames and labels
    Panel,
    Banner,
    Sidebar,
    Caution,
    Echo,
    Fault,
    /// A list or a text area, edged like a field.
    Editor,
    // Fields
    Cell,
    Example,
    Invalid,
    // Buttons
    Primary,
    Action,
    LeftAligned,
    /// Opens a menu, and stands on the menu bar.
    Picker,
    // Tab bars
    Segments,
};

void setSkin(QWidget& widget, Skin skin);
/// Plain for null.
Skin skinOf(const QWidget* widget);

} // namespace tower
