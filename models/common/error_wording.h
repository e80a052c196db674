// Parts that many error messages share.
#pragma once

#include <QStringList>

namespace tower {

/// The user's text in quotes, shortened and on one line, for use in a message.
QString quoted(QStringView text);

/// " Did you mean ...?" for the nearest candidate, or nothing when none is near.
QString suggestion(const QString& typed, const QStringList& candidates);

} // namespace tower
