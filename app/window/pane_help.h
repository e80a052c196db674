#pragma once

#include <QString>

namespace tower {

/// What F1 says of a pane.
QString paneHelp(const QString& id);

} // namespace tower
