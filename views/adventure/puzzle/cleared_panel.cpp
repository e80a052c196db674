#include "views/adventure/puzzle/cleared_panel.h"

#include "models/adventure/puzzle/puzzle_records.h"
#include "models/common/text.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QEvent>
#include <QGridLayout>
#include <QVariantAnimation>

namespace tower::adventure {

class StarRow final : public QWidget {
public:
    StarRow() {
        setFixedHeight(side * 5 / 4);
        m_growth.setStartValue(0.0);
        connect(&m_growth, &QVariantAnimation::valueChanged, this, [this] { update(); });
    }

    void award(int stars) {
        constexpr int millisecondsPerStar = 320;
        setAccessibleName(AdventureText::tr("%n star(s)", nullptr, stars));
        m_growth.stop();
        m_growth.setEndValue(static_cast<double>(stars));
        m_growth.setDuration(stars * millisecondsPerStar);
        m_growth.start();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const QPixmap star = spritePixmap("star", side, devicePixelRatioF());
        for (int index = 0; index < mostStars; ++index) {
            const QPointF centre(width() / 2.0 + (index - 1) * side * 1.2, height() / 2.0);
            const auto draw = [&](qreal size, qreal opacity) {
                painter.setOpacity(opacity);
                painter.drawPixmap(QRectF(centre - QPointF(size, size) / 2, QSizeF(size, size)), star, star.rect());
            };
            const qreal grown = std::clamp(m_growth.currentValue().toDouble() - index, 0.0, 1.0);
            draw(side, 0.16);
            draw(side * QEasingCurve(QEasingCurve::OutBack).valueForProgress(grown), 1);
        }
    }

private:
    static constexpr int side = 52;
    QVariantAnimation m_growth;
};

ClearedPanel::ClearedPanel(QWidget* board)
    : QFrame(board), next(makePrimaryButton(AdventureText::tr("Another room"))),
      again(new QPushButton(AdventureText::tr("Try again"))), copy(new QPushButton),
      watch(new QPushButton(AdventureText::tr("Watch the best way"))), m_stars(new StarRow),
      m_title(makeLabel({}, Tone::Normal, 1.6, QFont::Bold)), m_text(makeParagraph({}, Tone::Normal)) {
    setSkin(*this, Skin::Panel);
    hide();
    m_title->setAlignment(Qt::AlignHCenter);
    m_text->setAlignment(Qt::AlignHCenter);
    auto* buttons = new QGridLayout;
    buttons->setSpacing(6);
    for (QPushButton* button : {next, again, copy, watch}) {
        button->setAutoDefault(true);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
    }
    QBoxLayout* column = makeColumn(this, 8, {16, 10, 16, 14});
    for (QWidget* part : std::initializer_list<QWidget*>{m_stars, m_title, m_text}) {
        column->addWidget(part);
    }
    column->addLayout(buttons);
    board->installEventFilter(this);
}

void ClearedPanel::present(int stars, const QString& title, const QString& text) {
    m_title->setText(title);
    m_text->setText(text);
    copy->setText(AdventureText::tr("Copy for chat"));
    place();
    show();
    m_stars->award(stars);
}

void ClearedPanel::place() {
    const int wide =
        std::min(parentWidget()->width() - 16, std::max(minimumSizeHint().width(), fontMetrics().height() * 23));
    resize(wide, heightForWidth(wide));
    move(parentWidget()->rect().center() - rect().center());
}

bool ClearedPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

} // namespace tower::adventure
