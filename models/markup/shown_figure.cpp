#include "models/markup/shown_figure.h"

#include "models/common/progress.h"

namespace tower::markup {

ShownFigure readShownFigure(const QString& text, DecimalMark mark) {
    Progress::checkCurrent();
    // Most figures are small whole numbers, and working out their last digit would cost more than comparing them.
    bool isWhole = false;
    if (const int whole = text.toInt(&isWhole); isWhole && whole > 0) {
        return {whole, 1};
    }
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
