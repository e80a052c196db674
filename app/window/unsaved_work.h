#pragma once

class QWidget;

namespace tower {

class DataFolder;

/// Saves, and returns whether the program may end. If some work could not be saved, it first asks the user, and
/// offers to save that in another folder.
bool saveBeforeClosing(QWidget* parent, DataFolder& folder);

} // namespace tower
