#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower {

/// A strip across the top of the window with a message and one button. It is hidden while it has no message.
class Banner : public QFrame {
public:
    explicit Banner(const QString& buttonText);

    QString message() const;
    void setMessage(const QString& message);
    QPushButton* button() const { return m_button; }

private:
    QLabel* m_label;
    QPushButton* m_button;
};

} // namespace tower
