#include "views/report/answer_card.h"

#include "models/common/text.h"
#include "views/style/buttons.h"
#include "views/style/theme.h"

#include <QPainter>

namespace tower {
namespace {

constexpr QMargins cardPadding(13, 10, 11, 10);
constexpr qreal headlineScale = 1.8;
constexpr int buttonGap = 5;

QFont cardSmallFont() {
    return scaledFont(0.9);
}

/// Returns the largest font, scaled between `least` and `scale`, in which the text fits on one line.
QFont fittedFont(const QString& text, int width, qreal scale, qreal least, QFont::Weight weight) {
    const int natural = QFontMetrics(scaledFont(scale, weight)).horizontalAdvance(text);
    // The scale moves in steps of a fifth, because Qt loads a font engine for each new size.
    const qreal fitting = std::floor(5 * scale * width / std::max(natural, 1)) / 5;
    return scaledFont(natural <= width ? scale : std::max(least, fitting), weight);
}

QString pinnedText(const PinnedAnswer& pinned) {
    const QStringList forms{Text::tr("Pinned: %1"), Text::tr("Better. Pinned: %1"), Text::tr("Worse. Pinned: %1")};
    return forms.at(static_cast<int>(pinned.rating)).arg(pinned.headline);
}

int pinnedHeight() {
    return QFontMetrics(cardSmallFont()).height() + 8;
}

/// The strip has its own background, so that its coloured text is legible on the leading card's accent too.
void paintPinned(QPainter& painter, const QRect& strip, const PinnedAnswer& pinned) {
    const Theme& theme = Theme::current();
    const QString words = pinnedText(pinned);
    const QRect room = strip.adjusted(6, 0, -4, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.subtle);
    painter.drawRoundedRect(strip, 5, 5);
    painter.setPen(theme.of(pinned.rating));
    painter.setFont(fittedFont(words, room.width(), 0.9, 0.8, QFont::Medium));
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width()));
}

int headlineHeight() {
    return QFontMetrics(scaledFont(headlineScale, QFont::Bold)).height() + 4;
}

} // namespace

AnswerCard::AnswerCard(bool leading) : m_leading(leading) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void AnswerCard::setAnswer(const Answer& answer) {
    const bool reworded = answer.question != m_answer.question || answer.headline != m_answer.headline ||
                          answer.detail != m_answer.detail || answer.pinned != m_answer.pinned ||
                          answer.actions != m_answer.actions;
    m_answer = answer;
    showActions();
    if (!reworded) {
        return;
    }
    m_textLayouts.clear();
    setAccessibleName(answer.question + ": " + answer.headline);
    setAccessibleDescription(answer.pinned ? answer.detail + u'\n' + pinnedText(*answer.pinned) : answer.detail);
    if (!isVisible() || heightForWidth(width()) > height()) {
        updateGeometry();
    }
    update();
}

const AnswerCard::TextLayout& AnswerCard::textLayoutAt(int width) const {
    if (const auto known = m_textLayouts.constFind(width); known != m_textLayouts.constEnd()) {
        return *known;
    }
    constexpr qreal wrappedScale = 1.2;
    const QRect room(0, 0, std::max(1, width - cardPadding.left() - cardPadding.right()), 0);
    const auto heightOf = [&](const QString& text, const QFont& font) {
        return QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height();
    };
    const QFont font = fittedFont(m_answer.headline, room.width(), headlineScale, wrappedScale, QFont::Bold);
    // The detail gets at least two lines, so that the page seldom jumps while someone types.
    return m_textLayouts[width] = {font, heightOf(m_answer.question, scaledFont(0.9, QFont::Medium)),
                                   std::max(headlineHeight(), heightOf(m_answer.headline, font) + 4),
                                   std::max(2 * QFontMetrics(cardSmallFont()).lineSpacing(),
                                            heightOf(m_answer.detail, cardSmallFont()))};
}

int AnswerCard::heightForWidth(int width) const {
    const TextLayout& texts = textLayoutAt(width);
    return cardPadding.top() + texts.question + texts.headline + texts.detail +
           (m_answer.pinned ? pinnedHeight() : 0) + actionHeight(width) + cardPadding.bottom();
}

void AnswerCard::showActions() {
    while (m_buttons.size() < std::ssize(m_answer.actions)) {
        QPushButton* button = makeActionButton({});
        button->setParent(this);
        connect(button, &QPushButton::clicked, this,
                [this, index = static_cast<size_t>(m_buttons.size())] { emit actionClicked(index); });
        m_buttons += button;
    }
    for (size_t index = 0; QPushButton * button : std::as_const(m_buttons)) {
        button->setVisible(index < m_answer.actions.size());
        if (index < m_answer.actions.size()) {
            const AnswerAction& action = m_answer.actions[index++];
            button->setText(action.label);
            button->setAccessibleName(action.label);
            button->setToolTip(action.toolTip);
            button->setEnabled(action.isPossible);
        }
    }
    placeActions();
}

QList<QRect> AnswerCard::buttonPlaces(int width) const {
    const int room = width - cardPadding.left() - cardPadding.right();
    QList<QRect> places;
    QPoint corner;
    for (const QPushButton* button : m_buttons.first(std::ssize(m_answer.actions))) {
        const QSize size = button->sizeHint().boundedTo({room, QWIDGETSIZE_MAX});
        if (corner.x() + size.width() > room) {
            corner = {0, corner.y() + size.height() + buttonGap};
        }
        places += QRect(corner, size);
        corner.rx() += size.width() + buttonGap;
    }
    return places;
}

int AnswerCard::actionHeight(int width) const {
    return m_answer.actions.empty() ? 0 : buttonPlaces(width).back().bottom() + 1 + buttonGap;
}

void AnswerCard::placeActions() {
    const QPoint origin(cardPadding.left(), height() - cardPadding.bottom() - actionHeight(width()) + buttonGap);
    const QList<QRect> places = buttonPlaces(width());
    for (qsizetype index = 0; index < places.size(); ++index) {
        m_buttons[index]->setGeometry(places[index].translated(origin));
    }
}

void AnswerCard::resizeEvent(QResizeEvent* /*event*/) {
    placeActions();
}

QSize AnswerCard::sizeHint() const {
    // The height comes from heightForWidth. Computing one here would wrap the text at a width that is never used.
    return {260, 0};
}

void AnswerCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isHighlighted = isChecked() || hasFocus();
    QColor edge = underMouse() ? theme.outline : theme.border;
    if (isHighlighted) {
        edge = m_leading ? theme.text : theme.accentText;
    } else if (m_leading) {
        edge = theme.accent;
    }
    const qreal edgeWidth = isHighlighted ? 2 : 1;
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(m_leading ? theme.accent : theme.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(edgeWidth / 2, edgeWidth / 2, -edgeWidth / 2, -edgeWidth / 2),
                            10, 10);

    QRect room = rect().marginsRemoved(cardPadding).adjusted(0, 0, 0, -actionHeight(width()));
    const auto line = [&](const QString& text, const QFont& font, const QColor& color, int height) {
        painter.setFont(font);
        painter.setPen(m_leading ? Qt::white : color);
        painter.drawText(QRect(room.topLeft(), QSize(room.width(), height)), Qt::AlignVCenter | Qt::TextWordWrap,
                         text);
        room.setTop(room.top() + height);
    };
    const TextLayout& texts = textLayoutAt(width());
    line(m_answer.question, scaledFont(0.9, QFont::Medium), theme.muted, texts.question);
    line(m_answer.headline, texts.headlineFont, theme.text, texts.headline);
    painter.setFont(cardSmallFont());
    painter.setPen(m_leading ? Qt::white : theme.muted);
    painter.drawText(room, Qt::TextWordWrap | Qt::TextDontClip, m_answer.detail);
    if (m_answer.pinned) {
        paintPinned(painter, room.adjusted(-2, room.height() - pinnedHeight() + 4, 0, 1), *m_answer.pinned);
    }
}

} // namespace tower
