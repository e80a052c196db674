#include "models/markup/sort_keys.h"

#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::markup {
namespace {

std::optional<Number> numberIn(QStringView text, DecimalMark mark) {
    try {
        return readNumber(text, mark);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A key belongs to the first figure after it on its line. After a figure, it belongs to that if no other follows.
bool isKeyOf(QStringView visible, const SortKey& key, Span figure) {
    if (key.place <= figure.start) {
        const QStringView between = visible.first(figure.start).sliced(key.place);
        return !hasDigit(between) && !between.contains(u'\n');
    }
    const QStringView rest = visible.sliced(endOf(figure));
    const QStringView line = rest.left(rest.indexOf(u'\n'));
    return key.place <= endOf(figure) + line.size() && !hasDigit(line);
}

std::optional<Correction> editOfKey(const Document& document, Span key, QStringView figure,
                                    const QString& replacement) {
    // Templates put signs around a hidden key, as in "300 !".
    static const QRegularExpression alone(R"(^[\s!&#♠]*(-?\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?)[\s!♠]*$)");
    const auto match = alone.match(document.source.mid(key.start, key.length));
    const QString digits = match.captured(1);
    const auto value = numberIn(digits, DecimalMark::Point);
    if (!value) {
        return std::nullopt;
    }
    const Span span{key.start + match.capturedStart(1), digits.size()};
    const DecimalMark other = document.sortKeyMark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point;
    for (const DecimalMark mark : {document.sortKeyMark, other}) {
        const auto corrected = numberIn(replacement, mark);
        if (!corrected || numberIn(figure, mark) != value) {
            continue;
        }
        if (digits.contains(u',') && digits == figure) {
            return Correction{span, replacement};
        }
        // A key with leading zeros sorts as text, so its whole part keeps its width.
        const QString plain = plainText(*corrected);
        const qsizetype width = digitsFrom(digits, 0);
        const qsizetype zeros = digits[0] == u'0' && width > 1 ? width - digitsFrom(plain, 0) : 0;
        return Correction{span, QString(std::max(qsizetype(0), zeros), u'0') + plain};
    }
    return std::nullopt;
}

} // namespace

QStringView sortValueIn(QStringView attributes) {
    static const QRegularExpression value(R"re(data-sort-value\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s|]+)))re",
                                          QRegularExpression::CaseInsensitiveOption);
    if (!attributes.contains(u"data-sort-value", Qt::CaseInsensitive)) {
        return {};
    }
    const auto match = value.match(attributes.toString());
    return match.hasMatch() ? attributes.sliced(match.capturedStart(1), match.capturedLength(1)) : QStringView();
}

std::vector<Correction> sortKeyEdits(const Document& document, Span figure, const QString& replacement) {
    // This many letters allow for words such as "about" and "tokens", and bound the search on a long line.
    constexpr qsizetype reach = 100;
    const QStringView visible = QStringView(document.visible.text()).left(endOf(figure) + reach);
    std::vector<Correction> edits;
    for (auto key = std::ranges::lower_bound(document.sortKeys, figure.start - reach, {}, &SortKey::place);
         key != document.sortKeys.end() && key->place <= visible.size(); ++key) {
        if (!isKeyOf(visible, *key, figure)) {
            continue;
        }
        if (auto edit =
                editOfKey(document, key->source, visible.sliced(figure.start, figure.length), replacement)) {
            edits.push_back(std::move(*edit));
        }
    }
    return edits;
}

} // namespace tower::markup
