#include "views/space/flight_menu.h"

#include "views/common/theme.h"
#include "views/common/widgets.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace tower::space {
namespace {

constexpr int tileColumns = 3;

/// Its text's first line is a heading, and the rest wraps beneath it.
class MenuTile final : public QPushButton {
public:
    QSize sizeHint() const override {
        return {fontMetrics().averageCharWidth() * 33, fontMetrics().height() * 3 + 7};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        painter.drawControl(QStyle::CE_PushButtonBevel, option);
        const QRect area = rect().adjusted(8, 4, -6, 0);
        painter.setFont(scaledFont(1, QFont::Medium));
        painter.setPen(isEnabled() ? Theme::current().accentText : Theme::current().muted);
        painter.drawText(area, text().section(u'\n', 0, 0));
        painter.setFont(scaledFont(0.87));
        painter.setPen(isEnabled() ? Theme::current().text : Theme::current().muted);
        painter.drawText(area.adjusted(0, fontMetrics().height() + 1, 0, 0), Qt::TextWordWrap,
                         text().section(u'\n', 1));
    }
};

} // namespace

FlightMenu::FlightMenu(const KeyBindings& keys)
    : m_keys(keys), m_title(makeLabel({}, Tone::Normal, 1.6, QFont::Bold)),
      m_text(makeParagraph({}, Tone::Normal)) {
    setObjectName("panel");
    setMinimumWidth(fontMetrics().averageCharWidth() * 70);
    QBoxLayout* column = makeColumn(this, 8, {20, 14, 20, 16});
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
    m_grid->setSpacing(5);
    m_buttonRow = makeRow(nullptr, 8);
    QBoxLayout* column = makeColumn(m_body, 12);
    column->addLayout(m_grid);
    column->addLayout(m_buttonRow);
    layout()->addWidget(m_body);
}

void FlightMenu::setText(const QString& text) {
    m_text->setText(text);
}

void FlightMenu::addFigures(const QList<std::pair<QString, QString>>& figures) {
    int column = 0;
    for (const auto& [name, value] : figures) {
        m_grid->addWidget(makeLabel(name, Tone::Muted, 0.9), 0, column);
        m_grid->addWidget(makeLabel(value, Tone::Normal, 1.4, QFont::Bold), 1, column++);
    }
    m_grid->setHorizontalSpacing(22);
}

void FlightMenu::adopt(QPushButton* button, const std::function<void()>& action) {
    button->installEventFilter(this);
    connect(button, &QPushButton::clicked, this, action);
}

QPushButton* FlightMenu::addTile(const std::function<void()>& action) {
    auto* tile = new MenuTile;
    const auto index = static_cast<int>(m_tiles.size());
    m_grid->addWidget(tile, index / tileColumns, index % tileColumns);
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
    const int stride = (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1) * (vertical ? tileColumns : 1);
    for (qsizetype index = all.indexOf(from) + stride; index >= 0; index += stride) {
        if (index >= all.size() || all[index]->isEnabled()) {
            all.value(index, vertical ? m_buttons.first() : from)->setFocus();
            return;
        }
    }
}

bool FlightMenu::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    auto* button = static_cast<QPushButton*>(watched);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const PressedKey pressed = m_keys.keyboard().read(*static_cast<QKeyEvent*>(event));
    const int action = m_keys.actionOf(pressed).value_or(-1);
    // The keypad has no position.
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
