#pragma once

#include <QLineEdit>

namespace tower {

/// A line edit for a number. It steps with the arrow keys, the wheel or its chevrons, and leaves undo to the
/// window.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(int characters);

    void setInvalid(bool invalid);
    /// Tints the field to show that it holds an example's figure, and not the user's own.
    void setExample(bool isExample);
    bool isInvalid() const { return m_isInvalid; }

signals:
    /// The user asked for this many steps up, or down if it is negative. The field does not change its own text.
    void stepped(int steps);
    /// Escape was pressed.
    void reverted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restyle();
    bool overChevrons(const QMouseEvent* event) const;
    bool stepByClick(const QMouseEvent* event);

    int m_wheelAngle = 0;
    bool m_isInvalid = false;
    bool m_isExample = false;
};

} // namespace tower
