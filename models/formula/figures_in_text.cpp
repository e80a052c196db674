#include "models/formula/figures_in_text.h"

#include "models/common/replace_matches.h"

#include <algorithm>

namespace tower {

QString withShortFigures(const QString& step, Notation notation) {
    static const QRegularExpression longFigure(R"((?<![\w.])(?:\d\.?){7,}…?(?:e-?\d+)?)");
    if (notation == Notation::Full) {
        return step;
    }
    return withMatchesReplaced(step, longFigure, [notation](QString figure) {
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
        *text = withMatchesReplaced(*text, suffixed, [&](const QString& figure) {
            return format.with(Notation::Scientific).amount(readNumber(figure, format.decimalMark()));
        });
    }
}

} // namespace tower
