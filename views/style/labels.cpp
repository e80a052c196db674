#include "views/style/labels.h"

#include "views/style/theme.h"

namespace tower {

QLabel* makeLabel(const QString& text, Tone tone, qreal scale, QFont::Weight weight) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(scaledFont(scale, weight));
    setTone(*label, tone);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone, qreal scale) {
    QLabel* label = makeLabel(text, tone, scale);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

} // namespace tower
