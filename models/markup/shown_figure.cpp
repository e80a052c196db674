#include "models/markup/shown_figure.h"

namespace tower::markup {

ShownFigure readShownFigure(const QString& text, DecimalMark mark) {
    Progress::checkCurrent();
    const Number value = readNumber(text, mark);
    qint64 significant = 0;
    for (const QChar letter : text) {
        if (letter.isLetter() || letter == u'×' || letter == u'*') {
            break;
        }
        const bool isLeadingZero = significant == 0 && letter.digitValue() == 0;
        if (letter.isDigit() && !isLeadingZero) {
            ++significant;
        }
    }
    constexpr int everyDigit = 40;
    return {value,
            value.isZero() ? 0 : Number::fromDigits("1", value.toDecimal(everyDigit).exponent + 1 - significant)};
}

} // namespace tower::markup
