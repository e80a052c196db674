#pragma once

class QWidget;

namespace tower {

/// A skin tells FlatStyle what a widget is for, where that changes how it is drawn.
enum class Skin {
    Plain,
    // Frames and labels
    Panel,
    Banner,
    Sidebar,
    /// A note that the inputs look doubtful.
    Caution,
    /// The label that shows how a typed number was read.
    Echo,
    /// The box that says why an entry was refused.
    Fault,
    /// A list or a text area, edged like a field.
    Editor,
    // Fields
    /// The editor inside a table's cell.
    Cell,
    /// A field that holds an example's figure.
    Example,
    Invalid,
    // Buttons
    Primary,
    Action,
    LeftAligned,
    /// A left-aligned button whose text has an example's figures.
    ExampleSummary,
    /// A button on the menu bar that opens a menu.
    Picker,
    // Tab bars
    Segments,
};

void setSkin(QWidget& widget, Skin skin);
/// Returns Plain for a null widget.
Skin skinOf(const QWidget* widget);

} // namespace tower
