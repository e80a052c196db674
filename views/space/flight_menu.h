#pragma once

#include "views/space/flight_hud.h"

#include <QFrame>
#include <QHash>

class QGridLayout;
class QLabel;
class QPushButton;

namespace tower::space {

/// A panel over the halted game: a title, a few lines, tiles to choose from, and buttons. Arrows and Enter work in
/// it, and Space does not, since a finger is likely still on it.
class FlightMenu : public QFrame {
public:
    /// The menu stays centred over `game`.
    FlightMenu(QWidget* game, const KeyBindings& keys);

    /// Starts a new menu, without tiles or buttons.
    void begin(const QString& title, const QString& text);
    void setText(const QString& text);
    void addFigures(const QList<std::pair<QString, QString>>& figures);
    QPushButton* addTile(const std::function<void()>& action);
    QPushButton* addButton(const QString& text, const std::function<void()>& action, const QList<Key>& keys = {});
    /// The game's focus goes to the first tile that can be pressed, or else the first button.
    void open(bool takesFocus);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(QPushButton* button, const std::function<void()>& action);
    bool isNarrow() const;
    int tileColumns() const { return isNarrow() ? 2 : 3; }
    void place();
    void moveFocus(QPushButton* from, int key);

    const KeyBindings& m_keys;
    QLabel* m_title;
    QLabel* m_text;
    QWidget* m_body = nullptr;
    QGridLayout* m_grid = nullptr;
    QLayout* m_buttonRow = nullptr;
    QList<QPushButton*> m_tiles;
    QList<QPushButton*> m_buttons;
    QHash<int, QPushButton*> m_buttonByAction;
};

} // namespace tower::space
