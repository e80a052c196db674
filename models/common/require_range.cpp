#include "models/common/require_range.h"

#include "models/common/error.h"
#include "models/common/text.h"

namespace tower {

void requireRange(const QString& what, qint64 value, qint64 least, qint64 most) {
    if (value < least || value > most) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("%1 must be from %2 to %3, not %4.")
                             .arg(what, QString::number(least), QString::number(most), QString::number(value)));
    }
}

} // namespace tower
