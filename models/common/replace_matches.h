#pragma once

#include <QRegularExpression>

namespace tower {

/// Replaces each match with what the function returns for its text. QString::replace takes no function.
template <typename Replace>
QString withMatchesReplaced(const QString& text, const QRegularExpression& pattern, const Replace& replace) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + replace(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

} // namespace tower
