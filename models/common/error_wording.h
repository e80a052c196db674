// These functions build the parts that many error messages share.
#pragma once

#include <QStringList>

namespace tower {

/// Returns the user's text in quotes, shortened and on one line, for use in a message.
QString quoted(QStringView text);

/// Returns " Did you mean ...?" with the nearest candidate, or an empty string if none is near.
QString suggestion(const QString& typed, const QStringList& candidates);

} // namespace tower
