#include "views/space/flight_menu.h"

#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace tower::space {
namespace {

constexpr QMargins menuPadding(14, 12, 14, 14);
constexpr int tileGap = 5;

/// A button that shows the first line of its text as a heading, and wraps the rest beneath it.
class MenuTile final : public QPushButton {
public:
    MenuTile() { setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum); }

    QSize sizeHint() const override { return minimumSize(); }

    /// Makes the tile as high as its text at this width, up to `mostLines`. A text that is cut short goes into the
    /// tooltip.
    void fit(int width, int mostLines) {
        const QFontMetrics metrics(detailFont());
        const int needed = metrics.boundingRect(detailArea({0, 0, width, 0}), Qt::TextWordWrap, detail()).height();
        const int allowed = mostLines * metrics.lineSpacing();
        setMinimumHeight(detailArea({}).top() + std::min(needed, allowed) + padding.bottom());
        setToolTip(needed > allowed ? text() : QString());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        painter.drawControl(QStyle::CE_PushButtonBevel, option);
        painter.setFont(scaledFont(1, QFont::Medium));
        painter.setPen(isEnabled() ? Theme::current().accentText : Theme::current().muted);
        painter.drawText(rect().marginsRemoved(padding), text().section(u'\n', 0, 0));
        painter.setFont(detailFont());
        painter.setPen(isEnabled() ? Theme::current().text : Theme::current().muted);
        painter.drawText(detailArea(rect()), Qt::TextWordWrap, detail());
    }

private:
    static constexpr QMargins padding{8, 4, 6, 5};

    static QFont detailFont() { return scaledFont(0.9); }
    QString detail() const { return text().section(u'\n', 1); }
    QRect detailArea(const QRect& whole) const {
        return whole.marginsRemoved(padding).adjusted(0, fontMetrics().height() + 1, 0, 0);
    }
};

} // namespace

FlightMenu::FlightMenu(QWidget* game, const KeyBindings& keys)
    : QFrame(game), m_keys(keys), m_title(makeLabel({}, Tone::Normal, 1.6, QFont::Bold)),
      m_text(makeParagraph({}, Tone::Normal)) {
    setSkin(*this, Skin::Panel);
    game->installEventFilter(this);
    QBoxLayout* column = makeColumn(this, 8, menuPadding);
    column->addWidget(m_title);
    column->addWidget(m_text);
}

void FlightMenu::begin(const QString& title, const QString& text) {
    if (m_body) {
        m_body->hide();
        m_body->deleteLater();
    }
    m_title->setText(title);
    setAccessibleName(title);
    setText(text);
    m_buttonByAction.clear();
    m_tiles.clear();
    m_buttons.clear();
    m_body = new QWidget;
    m_grid = new QGridLayout;
    m_grid->setSpacing(tileGap);
    m_buttonRow = new FlowLayout(8, 6);
    QBoxLayout* column = makeColumn(m_body, 12);
    column->addLayout(m_grid);
    column->addLayout(m_buttonRow);
    layout()->addWidget(m_body);
}

void FlightMenu::setText(const QString& text) {
    m_text->setText(text);
    place();
}

void FlightMenu::addFigures(const QList<std::pair<QString, QString>>& figures) {
    auto* flow = new FlowLayout(22, 4);
    for (const auto& [name, value] : figures) {
        auto* figure = new QWidget;
        QBoxLayout* column = makeColumn(figure, 2);
        column->addWidget(makeLabel(name, Tone::Muted, 0.9));
        column->addWidget(makeLabel(value, Tone::Normal, 1.4, QFont::Bold));
        flow->addWidget(figure);
    }
    m_grid->addLayout(flow, 0, 0);
}

bool FlightMenu::isNarrow() const {
    return parentWidget()->width() < fontMetrics().averageCharWidth() * 80;
}

void FlightMenu::place() {
    const int wide =
        std::min(parentWidget()->width(), fontMetrics().averageCharWidth() * (m_tiles.isEmpty() ? 88 : 108));
    const int inside = wide - 2 * frameWidth() - menuPadding.left() - menuPadding.right();
    // In a low window the tiles give up lines, so that the buttons under them stay in view.
    constexpr int mostLines = 4;
    for (int lines = mostLines; lines >= 1; --lines) {
        for (QPushButton* tile : std::as_const(m_tiles)) {
            static_cast<MenuTile*>(tile)->fit((inside + tileGap) / m_grid->columnCount() - tileGap, lines);
        }
        if (m_body) {
            m_body->layout()->activate();
        }
        layout()->invalidate();
        if (heightForWidth(wide) <= parentWidget()->height()) {
            break;
        }
    }
    resize(wide, heightForWidth(wide));
    move((parentWidget()->width() - wide) / 2, std::max(0, (parentWidget()->height() - height()) / 2));
}

void FlightMenu::adopt(QPushButton* button, const std::function<void()>& action) {
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, action);
}

QPushButton* FlightMenu::addTile(const std::function<void()>& action) {
    auto* tile = new MenuTile;
    const auto index = static_cast<int>(m_tiles.size());
    m_grid->addWidget(tile, index / tileColumns(), index % tileColumns());
    adopt(m_tiles.emplace_back(tile), action);
    return tile;
}

QPushButton* FlightMenu::addButton(const QString& text, const std::function<void()>& action,
                                   const QList<Key>& keys) {
    QPushButton* button = m_buttons.isEmpty() ? makePrimaryButton(text) : new QPushButton(text);
    m_buttonRow->addWidget(button);
    for (const Key key : keys) {
        m_buttonByAction.insert(static_cast<int>(key), button);
    }
    adopt(m_buttons.emplace_back(button), action);
    return button;
}

void FlightMenu::open(bool takesFocus) {
    m_body->show();
    show();
    place();
    const auto tile = std::ranges::find_if(m_tiles, &QWidget::isEnabled);
    QWidget* first = tile == m_tiles.end() ? m_buttons.first() : *tile;
    parentWidget()->setFocusProxy(first);
    if (takesFocus) {
        first->setFocus();
    }
}

void FlightMenu::moveFocus(QPushButton* from, int key) {
    const QList<QPushButton*> all = m_tiles + m_buttons;
    const bool vertical = (key == Qt::Key_Up || key == Qt::Key_Down) && m_tiles.contains(from);
    const int stride = (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1) * (vertical ? m_grid->columnCount() : 1);
    for (qsizetype index = all.indexOf(from) + stride; index >= 0; index += stride) {
        if (index >= all.size() || all[index]->isEnabled()) {
            all.value(index, vertical ? m_buttons.first() : from)->setFocus();
            return;
        }
    }
}

bool FlightMenu::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        place();
    }
    if (watched == parent() || event->type() != QEvent::KeyPress) {
        return false;
    }
    auto* button = static_cast<QPushButton*>(watched);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const PressedKey pressed = m_keys.keyboard().read(*static_cast<QKeyEvent*>(event));
    const int action = m_keys.actionOf(pressed).value_or(-1);
    // Digits are read by their position, so that they work on every layout. The keypad's keys have no position.
    const int digit = pressed.position != 0 ? pressed.position & ~positionBit : key;
    const bool repeats = static_cast<QKeyEvent*>(event)->isAutoRepeat();
    if (key == Qt::Key_Return || key == Qt::Key_Enter || m_buttonByAction.contains(action)) {
        if (!repeats) {
            m_buttonByAction.value(action, button)->click();
        }
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        moveFocus(button, key);
    } else if (digit >= Qt::Key_1 && digit <= Qt::Key_9 && digit - Qt::Key_1 < m_tiles.size()) {
        m_tiles[digit - Qt::Key_1]->click();
    } else {
        return key == Qt::Key_Space;
    }
    return true;
}

} // namespace tower::space
