#include "views/style/control_metrics.h"

#include "views/style/skin.h"

#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

namespace tower::flat {

std::optional<QMargins> framePadding(const QWidget* widget) {
    switch (skinOf(widget)) {
    case Skin::Panel:
    case Skin::Editor:
        return around(1, 1);
    case Skin::Banner:
    case Skin::Sidebar:
        return QMargins();
    case Skin::Caution:
        return around(8, 4);
    case Skin::Echo:
        return around(3, 0);
    case Skin::Fault:
        return around(9, 6);
    default:
        const bool isEdgeless = qobject_cast<const QTableView*>(widget) || qobject_cast<const QTextEdit*>(widget) ||
                                qobject_cast<const QPlainTextEdit*>(widget);
        return isEdgeless ? std::optional(QMargins()) : std::nullopt;
    }
}

QMargins toolPadding(const QWidget* widget) {
    if (widget && qobject_cast<const QTabBar*>(widget->parent())) {
        return around(1, 1);
    }
    return skinOf(widget) == Skin::Picker ? QMargins(9, 2, 21, 2) : around(7, 4);
}

QMargins fieldPadding(const QWidget* field) {
    return skinOf(field) == Skin::Cell ? around(4, 1) : around(7, 5);
}

QMargins tabPadding(const QStyleOptionTab& tab, const QWidget* bar) {
    if (skinOf(bar) != Skin::Segments) {
        return {10, 7, 10, 9};
    }
    const int across = tab.text.isEmpty() ? 8 : 11;
    return {across + (tab.position == QStyleOptionTab::Beginning ? 1 : 0), 6, across + 1, 6};
}

QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    constexpr int shortestHandle = 28;
    const bool isAcross = bar.orientation == Qt::Horizontal;
    const int length = isAcross ? bar.rect.width() : bar.rect.height();
    const qint64 whole = static_cast<qint64>(bar.maximum) - bar.minimum + bar.pageStep;
    const auto share = static_cast<int>(static_cast<qint64>(length) * bar.pageStep / std::max<qint64>(whole, 1));
    const int handle = std::min(length, std::max(shortestHandle, share));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle,
                                                      bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return QStyle::visualRect(bar.direction, bar.rect,
                                  isAcross ? QRect(from, 0, to - from, bar.rect.height())
                                           : QRect(0, from, bar.rect.width(), to - from));
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return stretch(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return stretch(0, start);
    case QStyle::SC_ScrollBarSlider:
        return stretch(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return stretch(start + handle, length);
    default:
        return {};
    }
}

} // namespace tower::flat
