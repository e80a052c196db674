#include "models/formula/figures_in_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower {
namespace {

template <typename Reprint>
QString withMatchesReprinted(const QString& text, const QRegularExpression& pattern, const Reprint& reprint) {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(copied, match.capturedStart() - copied) + reprint(match.captured());
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

} // namespace

QString withShortFigures(const QString& step, Notation notation) {
    static const QRegularExpression longFigure(R"((?<![\w.])(?:\d\.?){7,}…?(?:e-?\d+)?)");
    if (notation == Notation::Full) {
        return step;
    }
    return withMatchesReprinted(step, longFigure, [notation](QString figure) {
        // In a formula, a comma separates arguments.
        return NumberFormat(notation).amount(readNumber(figure.remove(u'…'))).remove(u',');
    });
}

void useOneNotation(std::initializer_list<QString*> texts, const NumberFormat& format) {
    static const QRegularExpression scientific(R"(\de\d)");
    static const QRegularExpression suffixed(R"(\b\d{1,3}(?:[.,]\d+)?(?:K|M|B|T|Qa|Qi)\b)");
    if (std::ranges::none_of(texts, [](const QString* text) { return text->contains(scientific); })) {
        return;
    }
    for (QString* text : texts) {
        *text = withMatchesReprinted(*text, suffixed, [&](const QString& figure) {
            return format.with(Notation::Scientific).amount(readNumber(figure, format.decimalMark()));
        });
    }
}

} // namespace tower
