#pragma once

#include <QString>

namespace tower {

/// Keeps only the letters and digits, in lower case, so that "Max. Armor" and "max armor" both give "maxarmor".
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
