#include "views/style/wheel_guard.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QSlider>
#include <QTabBar>

namespace tower {
namespace {

class WheelGuard final : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        // An ignored event goes on to the page around the widget, which scrolls.
        event->ignore();
        return true;
    }
};

} // namespace

void guardAgainstWheel(QWidget& widget) {
    if (!qobject_cast<QComboBox*>(&widget) && !qobject_cast<QAbstractSpinBox*>(&widget) &&
        !qobject_cast<QSlider*>(&widget) && !qobject_cast<QTabBar*>(&widget)) {
        return;
    }
    static WheelGuard guard;
    widget.installEventFilter(&guard);
    if (widget.focusPolicy() == Qt::WheelFocus) {
        widget.setFocusPolicy(Qt::StrongFocus);
    }
}

} // namespace tower
