#include "models/markup/token_lengths.h"

#include "models/formula/number_reader.h"

#include <algorithm>

namespace tower::markup {

bool hasDigit(QStringView text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); });
}

qsizetype digitsFrom(QStringView text, qsizetype place) {
    const qsizetype start = place;
    while (place < text.size() && text[place].isDigit()) {
        ++place;
    }
    return place - start;
}

qsizetype wordLength(QStringView text, qsizetype start) {
    qsizetype end = start + 1;
    for (; end < text.size(); ++end) {
        const QChar next = end + 1 < text.size() ? text[end + 1] : QChar();
        const bool startsAnother = text[end].isUpper() && text[end - 1].isLower() && next.isLower();
        if (startsAnother ||
            !(text[end].isLetter() || ((text[end] == u'\'' || text[end] == u'’') && next.isLetter()))) {
            break;
        }
    }
    return end - start;
}

qsizetype numberLength(QStringView text, qsizetype place) {
    const qsizetype start = place;
    const auto letterAt = [&](qsizetype at) { return at >= 0 && at < text.size() ? text[at] : QChar(); };
    const bool isInList = letterAt(start - 1) == u',' && letterAt(start - 2).isDigit();
    place += digitsFrom(text, place);
    bool mayGroup = place - start <= 3 && text[start] != u'0';
    // Each round takes one separator and the digits after it.
    while (const qsizetype digits = digitsFrom(text, std::min(place + 1, text.size()))) {
        const QChar mark = text[place];
        const bool listGoesOn = letterAt(place + digits + 1) == u',' && letterAt(place + digits + 2).isDigit();
        mayGroup &= digits == 3;
        const bool commaJoins = mark == u',' && (mayGroup || (!isInList && !listGoesOn));
        const bool spaceJoins = mark == u' ' && mayGroup && !isInList;
        if (mark != u'.' && !commaJoins && !spaceJoins) {
            break;
        }
        mayGroup &= mark != u'.' || digits == 3;
        place += digits + 1;
    }
    if (const qsizetype sign = letterAt(place + 1) == u'+' || letterAt(place + 1) == u'-' ? 1 : 0;
        letterAt(place).toLower() == u'e' && letterAt(place + 1 + sign).isDigit()) {
        return place + 1 + sign + digitsFrom(text, place + 1 + sign) - start;
    }
    for (const auto& [word, suffix] : spelledSuffixes) {
        if (letterAt(place) == u' ' && text.sliced(place).startsWith(word, Qt::CaseInsensitive)) {
            return place + word.size() - start;
        }
    }
    // One letter more than the longest suffix is enough to tell that a word is none.
    constexpr qsizetype longestSuffix = 3;
    const qsizetype suffix =
        letterAt(place).isLetter() ? wordLength(text.left(place + longestSuffix + 1), place) : 0;
    return place - start + (suffix > 0 && suffixExponent(text.sliced(place, suffix)) ? suffix : 0);
}

} // namespace tower::markup
