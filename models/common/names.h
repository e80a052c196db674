#pragma once

#include <QString>

namespace tower {

/// Only the letters and digits, in lower case, so that "Max. Armor" is "max armor".
inline QString nameKey(QStringView name) {
    QString key;
    for (const QChar letter : name) {
        if (letter.isLetterOrNumber()) {
            key += letter.toLower();
        }
    }
    return key;
}

} // namespace tower
