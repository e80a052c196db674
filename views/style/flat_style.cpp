#include "views/style/flat_style.h"

#include "views/style/control_metrics.h"
#include "views/style/control_painting.h"
#include "views/style/theme.h"
#include "views/style/wheel_guard.h"

#include <QCheckBox>
#include <QPainter>

namespace tower {
namespace {

/// Returns a copy of a button's option, with the colour of its text set for its state and skin.
template <typename Option>
Option withTextColor(const QStyleOption* button, Skin skin) {
    Option option = *qstyleoption_cast<const Option*>(button);
    option.palette.setColor(QPalette::ButtonText, flat::buttonTextColor(option, skin));
    return option;
}

} // namespace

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
        return size.grownBy(flat::around(flat::buttonIndent, skinOf(widget) == Skin::Action ? 4 : 6));
    case CT_ToolButton:
        return size.grownBy(flat::toolPadding(widget)) + QSize(3, 3);
    case CT_LineEdit:
        return size.grownBy(flat::fieldPadding(widget));
    case CT_ComboBox:
        // A combo box is made as high as a text field beside it.
        return QSize(size.width(), option->fontMetrics.height()).grownBy(flat::comboBoxPadding);
    case CT_MenuBarItem:
        return size.grownBy(flat::around(9, 4));
    case CT_TabBarTab:
        return size.grownBy(flat::tabPadding(*qstyleoption_cast<const QStyleOptionTab*>(option), widget));
    default:
        return QProxyStyle::sizeFromContents(type, option, size, widget);
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_ShapedFrameContents && frame->frameShape == QFrame::StyledPanel) {
        if (const auto padding = flat::framePadding(widget)) {
            return option->rect.marginsRemoved(*padding);
        }
    } else if (element == SE_LineEditContents && frame->lineWidth > 0) {
        return option->rect.marginsRemoved(flat::fieldPadding(widget));
    } else if (element == SE_TabBarTabText) {
        return option->rect.marginsRemoved(
            flat::tabPadding(*qstyleoption_cast<const QStyleOptionTab*>(option), widget));
    }
    return QProxyStyle::subElementRect(element, option, widget);
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        return flat::scrollBarPart(*qstyleoption_cast<const QStyleOptionSlider*>(option), part);
    }
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return option->rect.marginsRemoved(flat::comboBoxPadding - flat::around(1, 2));
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this one. Qt's own is black, and loading it loads every image plugin.
    return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("chevron")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_Frame && flat::framePadding(widget)) {
        flat::paintFrame(*painter, *option, skinOf(widget));
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        flat::paintBox(*painter, option->rect, flat::fieldBox(*option, skinOf(widget)));
    } else if (element == PE_PanelButtonCommand) {
        flat::paintBox(*painter, option->rect,
                       flat::buttonBox(*option, skinOf(widget),
                                       {skinOf(widget) == Skin::ExampleSummary ? theme.warningFill : theme.surface,
                                        flat::has(*option, State_On) ? theme.accentText : theme.outline}));
    } else if (element == PE_PanelTipLabel) {
        flat::paintBox(*painter, option->rect, {theme.surface, theme.outline, 0});
    } else if (element != PE_PanelScrollAreaCorner &&
               (element != PE_FrameFocusRect || qobject_cast<const QCheckBox*>(widget))) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    // Fusion's edge is darker than the window, which cannot be seen in the dark theme.
    if (element == PE_IndicatorCheckBox) {
        flat::paintBox(*painter, option->rect, {.edge = theme.outline, .radius = 2});
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const int centred =
        Qt::AlignCenter | (styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0 ? Qt::TextShowMnemonic
                                                                                         : Qt::TextHideMnemonic);
    switch (element) {
    case CE_Splitter:
    case CE_HeaderEmptyArea:
        return;
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, theme.sidebar);
    case CE_MenuBarItem:
        painter->fillRect(option->rect, theme.sidebar);
        flat::paintBox(*painter, option->rect,
                       {.fill = flat::has(*option, State_Selected) ? theme.accent : Qt::transparent, .radius = 4});
        painter->setPen(flat::has(*option, State_Selected) ? Qt::white : theme.sidebarText);
        return painter->drawText(option->rect, centred,
                                 qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text);
    case CE_PushButtonLabel: {
        auto button = withTextColor<QStyleOptionButton>(option, skinOf(widget));
        if (skinOf(widget) == Skin::LeftAligned || skinOf(widget) == Skin::ExampleSummary) {
            constexpr int afterIcon = 4;
            button.rect.setLeft(flat::buttonIndent);
            button.rect.setWidth(button.iconSize.width() + afterIcon +
                                 button.fontMetrics.horizontalAdvance(button.text));
        }
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_TabBarTab: {
        const auto& tab = *qstyleoption_cast<const QStyleOptionTab*>(option);
        const QRect inside = subElementRect(SE_TabBarTabText, option, widget);
        flat::paintTab(*painter, tab, skinOf(widget));
        painter->setPen(flat::tabTextColor(tab, skinOf(widget)));
        painter->drawText(inside, centred | Qt::TextDontClip, tab.text);
        return tab.icon.paint(painter, alignedRect(tab.direction, Qt::AlignCenter, tab.iconSize, inside));
    }
    case CE_ProgressBar: {
        const auto& bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        return flat::paintTrack(*painter, bar.rect,
                                sliderPositionFromValue(bar.minimum, bar.maximum, bar.progress, bar.rect.width()));
    }
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const bool isFocused = flat::has(*option, State_HasFocus);
    switch (control) {
    case CC_ToolButton: {
        auto button = withTextColor<QStyleOptionToolButton>(option, skinOf(widget));
        // A tab bar's scroll arrow lies over the tabs, so it needs an opaque background.
        const bool isArrow = button.features.testFlag(QStyleOptionToolButton::Arrow);
        flat::paintBox(*painter, button.rect,
                       flat::buttonBox(button, skinOf(widget), isArrow ? flat::Box{theme.surface} : flat::Box()));
        if (skinOf(widget) == Skin::Picker) {
            flat::paintChevron(*painter, button.rect);
        }
        button.rect -= flat::toolPadding(widget);
        return drawControl(CE_ToolButtonLabel, &button, painter, widget);
    }
    case CC_ComboBox:
        flat::paintBox(*painter, option->rect,
                       isFocused ? flat::Box{theme.selection, theme.accentText}
                                 : flat::Box{theme.surface, theme.outline});
        return flat::paintChevron(*painter, option->rect);
    case CC_SpinBox:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return flat::paintBox(*painter, option->rect,
                              {.edge = isFocused ? theme.accentText : theme.outline, .radius = 2});
    case CC_ScrollBar:
        if (flat::has(*option, State_Enabled)) {
            const bool isGrabbable = option->activeSubControls.testFlag(SC_ScrollBarSlider);
            flat::paintBox(*painter,
                           subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                           {.fill = isGrabbable ? theme.outline : theme.border, .radius = 3});
        }
        return;
    case CC_Slider: {
        const QRect handle = subControlRect(control, option, SC_SliderHandle, widget);
        flat::paintTrack(*painter, {option->rect.left(), handle.center().y() - 1, option->rect.width(), 4},
                         handle.center().x() - option->rect.left());
        return flat::paintBox(*painter, handle,
                              {isFocused ? theme.accent : theme.surface, theme.outline, handle.height() / 2});
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace tower
