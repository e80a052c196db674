#include "models/common/error_wording.h"

#include "models/common/text.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tower {
namespace {

constexpr qsizetype longestQuote = 60;

/// Returns the Levenshtein distance, ignoring letter case.
qsizetype editDistance(QStringView from, QStringView to) {
    std::vector<qsizetype> row(static_cast<size_t>(to.size()) + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (size_t i = 1; i < row.size(); ++i) {
            const qsizetype replace = diagonal + (letter.toLower() == to[qsizetype(i) - 1].toLower() ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replace, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

QString quoted(QStringView text) {
    QString shown = text.left(longestQuote).toString();
    for (QChar& letter : shown) {
        if (letter.category() == QChar::Other_Control) {
            letter = u' ';
        }
    }
    return Text::tr("\"%1\"").arg(text.size() > longestQuote ? shown + u'…' : shown);
}

QString suggestion(const QString& typed, const QStringList& candidates) {
    if (typed.size() > longestQuote) {
        return {};
    }
    QString nearest;
    // A longer word may hold more typos. Allowing too many would suggest unrelated names.
    constexpr qsizetype lettersPerTypo = 3;
    constexpr qsizetype mostTypos = 3;
    qsizetype least = std::min(typed.size() / lettersPerTypo, mostTypos) + 1;
    for (const QString& candidate : candidates) {
        const qsizetype distance = candidate.endsWith(u'.' + typed) ? 0 : editDistance(typed, candidate);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : u' ' + Text::tr("Did you mean %1?").arg(nearest);
}

} // namespace tower
