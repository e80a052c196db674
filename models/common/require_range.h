#pragma once

#include <QString>

namespace tower {

/// Throws InputError, with `what` as the subject of its message, unless the value is within the bounds.
void requireRange(const QString& what, qint64 value, qint64 least, qint64 most);

} // namespace tower
