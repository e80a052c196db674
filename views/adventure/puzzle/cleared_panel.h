#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower::adventure {

class StarRow;

/// The panel over a cleared puzzle, whose stars appear one after the other. It stays centred on its parent.
class ClearedPanel : public QFrame {
public:
    explicit ClearedPanel(QWidget* board);

    void present(int stars, const QString& title, const QString& text);

    QPushButton* next;
    QPushButton* again;
    QPushButton* copy;
    QPushButton* watch;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    StarRow* m_stars;
    QLabel* m_title;
    QLabel* m_text;
};

} // namespace tower::adventure
