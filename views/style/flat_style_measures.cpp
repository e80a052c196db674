// How large FlatStyle's controls are, and where their parts lie.
#include "views/style/flat_style.h"
#include "views/style/skin.h"
#include "views/style/wheel_guard.h"

#include <QPlainTextEdit>
#include <QStyleOption>
#include <QTabBar>
#include <QTableView>

namespace tower {
namespace {

constexpr QMargins menuPadding(9, 6, 29, 6);

constexpr QMargins around(int across, int down) {
    return {across, down, across, down};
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

/// A scroll bar has no arrows, so its groove is all of it.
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

} // namespace

std::optional<QMargins> FlatStyle::framePadding(const QWidget* widget) {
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

QMargins FlatStyle::toolPadding(const QWidget* widget) {
    if (widget && qobject_cast<const QTabBar*>(widget->parent())) {
        return around(1, 1);
    }
    return skinOf(widget) == Skin::Picker ? QMargins(9, 2, 21, 2) : around(7, 4);
}

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Every widget passes through here before it is first shown, so none can be forgotten.
    guardAgainstWheel(*widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_TabBarTabHSpace:
    case PM_TabBarTabVSpace:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_MenuBarVMargin:
        return 1;
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_MenuBarHMargin:
        return 6;
    case PM_ScrollBarExtent:
        return 10;
    case PM_SliderLength:
    case PM_SliderThickness:
        return 16;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* details) const {
    // Fusion's popup ignores the limit on visible items, and its buttons' icons do not match ours.
    return hint == SH_ComboBox_Popup || hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, details);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    switch (type) {
    case CT_PushButton:
        return size.grownBy(around(buttonIndent, skinOf(widget) == Skin::Action ? 4 : 6));
    case CT_ToolButton:
        return size.grownBy(toolPadding(widget)) + QSize(3, 3);
    case CT_LineEdit:
        return size.grownBy(fieldPadding(widget));
    case CT_ComboBox:
        // As high as a field beside it.
        return QSize(size.width(), option->fontMetrics.height()).grownBy(menuPadding);
    case CT_MenuBarItem:
        return size.grownBy(around(9, 4));
    case CT_TabBarTab:
        return size.grownBy(tabPadding(*qstyleoption_cast<const QStyleOptionTab*>(option), widget));
    default:
        return QProxyStyle::sizeFromContents(type, option, size, widget);
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_ShapedFrameContents && frame->frameShape == QFrame::StyledPanel) {
        if (const auto padding = framePadding(widget)) {
            return option->rect.marginsRemoved(*padding);
        }
    } else if (element == SE_LineEditContents && frame->lineWidth > 0) {
        return option->rect.marginsRemoved(fieldPadding(widget));
    } else if (element == SE_TabBarTabText) {
        return option->rect.marginsRemoved(tabPadding(*qstyleoption_cast<const QStyleOptionTab*>(option), widget));
    }
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        return scrollBarPart(*qstyleoption_cast<const QStyleOptionSlider*>(option), part);
    }
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return option->rect.marginsRemoved(menuPadding - around(1, 2));
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace tower
