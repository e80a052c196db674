// How FlatStyle's controls look.
#include "views/style/flat_style.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QCheckBox>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace tower {
namespace {

constexpr int controlRadius = 6;

struct Box {
    QColor fill = Qt::transparent;
    QColor edge = Qt::transparent;
    int radius = controlRadius;
    int edgeWidth = 1;
};

void paintBox(QPainter& painter, const QRect& area, const Box& box) {
    const bool isEdged = box.edge.alpha() > 0;
    const qreal inset = isEdged ? box.edgeWidth / 2.0 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isEdged ? QPen(box.edge, box.edgeWidth, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin)
                           : Qt::NoPen);
    painter.setBrush(box.fill.alpha() > 0 ? QBrush(box.fill) : Qt::NoBrush);
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), box.radius - inset,
                            box.radius - inset);
    painter.restore();
}

void paintChevron(QPainter& painter, const QRect& control) {
    paintIcon(painter, "chevron", QRect(control.right() - 16, control.center().y() - 4, 10, 10), {});
}

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

void paintFrame(QPainter& painter, const QStyleOption& option, Skin skin) {
    const Theme& theme = Theme::current();
    const QRect area = option.rect;
    switch (skin) {
    case Skin::Panel:
        return paintBox(painter, area, {theme.surface, theme.border, 10});
    case Skin::Editor:
        return paintBox(painter, area,
                        {theme.surface, has(option, QStyle::State_HasFocus) ? theme.accentText : theme.outline});
    case Skin::Caution:
        return paintBox(painter, area, {theme.warningFill});
    case Skin::Echo:
        return paintBox(painter, area, {.fill = theme.selection, .radius = 3});
    case Skin::Fault:
        return paintBox(painter, area, {theme.surface, theme.danger});
    case Skin::Banner:
        painter.fillRect(area, theme.warningFill);
        return painter.fillRect(area.adjusted(0, area.height() - 1, 0, 0), theme.border);
    default:
        return painter.fillRect(area, skin == Skin::Sidebar ? theme.sidebar : theme.surface);
    }
}

Box fieldBox(const QStyleOption& option, Skin skin) {
    const Theme& theme = Theme::current();
    Box box{skin == Skin::Example ? theme.warningFill : theme.surface, theme.outline,
            skin == Skin::Cell ? 0 : controlRadius};
    if (skin == Skin::Invalid || has(option, QStyle::State_HasFocus)) {
        box.edge = skin == Skin::Invalid ? theme.danger : theme.accentText;
        box.edgeWidth = 2;
    }
    return box;
}

/// The focus is a ring in the colour of text, so that it cannot be taken for "on".
Box buttonBox(const QStyleOption& option, Skin skin, Box atRest) {
    const Theme& theme = Theme::current();
    Box box = atRest;
    if (isHovered(option) || has(option, QStyle::State_On)) {
        box.fill = theme.selection;
    }
    if (!has(option, QStyle::State_Enabled)) {
        box.edge = theme.border;
    } else if (skin == Skin::Primary ||
               (skin == Skin::Picker && (isHovered(option) || has(option, QStyle::State_HasFocus)))) {
        box = {theme.accent};
    }
    if (has(option, QStyle::State_HasFocus)) {
        box.edge = theme.text;
        box.edgeWidth = 2;
    }
    return box;
}

/// The option of a button, with its text in the right colour.
template <typename Option>
Option inked(const QStyleOption* button, Skin skin) {
    const Theme& theme = Theme::current();
    Option option = *qstyleoption_cast<const Option*>(button);
    const QColor ink = !has(option, QStyle::State_Enabled)                     ? theme.muted
                       : buttonBox(option, skin, {}).fill == theme.accent      ? Qt::white
                       : skin == Skin::Picker                                  ? theme.sidebarText
                       : skin == Skin::Action || has(option, QStyle::State_On) ? theme.accentText
                                                                               : theme.text;
    option.palette.setColor(QPalette::ButtonText, ink);
    return option;
}

/// Returns the colour of its text.
QColor paintTab(QPainter& painter, const QStyleOptionTab& tab, Skin skin) {
    const Theme& theme = Theme::current();
    const bool isSelected = has(tab, QStyle::State_Selected);
    const bool isFocused = isSelected && has(tab, QStyle::State_HasFocus);
    if (skin == Skin::Segments) {
        // Each shows its part of one rounded box, and the line to its right.
        const bool isOnly = tab.position == QStyleOptionTab::OnlyOneTab;
        const bool isFirst = isOnly || tab.position == QStyleOptionTab::Beginning;
        const bool isLast = isOnly || tab.position == QStyleOptionTab::End;
        painter.save();
        painter.setClipRect(tab.rect, Qt::IntersectClip);
        paintBox(painter, tab.rect.adjusted(isFirst ? 0 : -controlRadius, 0, isLast ? 0 : controlRadius, 0),
                 {isFocused    ? theme.accent
                  : isSelected ? theme.selection
                               : theme.surface,
                  theme.outline});
        painter.restore();
        if (!isLast) {
            painter.fillRect(tab.rect.adjusted(tab.rect.width() - 1, 0, 0, 0), theme.outline);
        }
    } else if (isSelected) {
        painter.fillRect(tab.rect, isFocused ? theme.selection : Qt::transparent);
        painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 2, 0, 0), theme.accentText);
    }
    return isFocused && skin == Skin::Segments ? Qt::white
           : isSelected                        ? theme.accentText
           : isHovered(tab)                    ? theme.text
                                               : theme.muted;
}

/// A track, in the accent for the first `done` pixels.
void paintTrack(QPainter& painter, const QRect& track, int done) {
    paintBox(painter, track, {.fill = Theme::current().border, .radius = 2});
    paintBox(painter, {track.topLeft(), QSize(done, track.height())},
             {.fill = Theme::current().accent, .radius = 2});
}

} // namespace

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this one. Qt's own is black, and loading it waits for all the picture plugins.
    return icon == SP_ToolBarHorizontalExtensionButton ? themedIcon("chevron")
                                                       : QProxyStyle::standardIcon(icon, option, widget);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_Frame && framePadding(widget)) {
        paintFrame(*painter, *option, skinOf(widget));
    } else if (element == PE_PanelLineEdit && frame && frame->lineWidth > 0) {
        paintBox(*painter, option->rect, fieldBox(*option, skinOf(widget)));
    } else if (element == PE_PanelButtonCommand) {
        paintBox(*painter, option->rect,
                 buttonBox(*option, skinOf(widget),
                           {theme.surface, has(*option, State_On) ? theme.accentText : theme.outline}));
    } else if (element == PE_PanelTipLabel) {
        paintBox(*painter, option->rect, {theme.surface, theme.outline, 0});
    } else if (element != PE_PanelScrollAreaCorner &&
               (element != PE_FrameFocusRect || qobject_cast<const QCheckBox*>(widget))) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
    // Fusion's edge is darker than the window, which cannot be seen in the dark theme.
    if (element == PE_IndicatorCheckBox) {
        paintBox(*painter, option->rect, {.edge = theme.outline, .radius = 2});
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
        paintBox(*painter, option->rect,
                 {.fill = has(*option, State_Selected) ? theme.accent : Qt::transparent, .radius = 4});
        painter->setPen(has(*option, State_Selected) ? Qt::white : theme.sidebarText);
        return painter->drawText(option->rect, centred,
                                 qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text);
    case CE_PushButtonLabel: {
        auto button = inked<QStyleOptionButton>(option, skinOf(widget));
        if (skinOf(widget) == Skin::LeftAligned) {
            constexpr int afterIcon = 4;
            button.rect.setLeft(buttonIndent);
            button.rect.setWidth(button.iconSize.width() + afterIcon +
                                 button.fontMetrics.horizontalAdvance(button.text));
        }
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_TabBarTab: {
        const auto& tab = *qstyleoption_cast<const QStyleOptionTab*>(option);
        const QRect inside = subElementRect(SE_TabBarTabText, option, widget);
        painter->setPen(paintTab(*painter, tab, skinOf(widget)));
        painter->drawText(inside, centred | Qt::TextDontClip, tab.text);
        return tab.icon.paint(painter, alignedRect(tab.direction, Qt::AlignCenter, tab.iconSize, inside));
    }
    case CE_ProgressBar: {
        const auto& bar = *qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        return paintTrack(*painter, bar.rect,
                          sliderPositionFromValue(bar.minimum, bar.maximum, bar.progress, bar.rect.width()));
    }
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const bool isFocused = has(*option, State_HasFocus);
    switch (control) {
    case CC_ToolButton: {
        auto button = inked<QStyleOptionToolButton>(option, skinOf(widget));
        // An arrow lies over the tabs that it scrolls.
        const bool isArrow = button.features.testFlag(QStyleOptionToolButton::Arrow);
        paintBox(*painter, button.rect, buttonBox(button, skinOf(widget), isArrow ? Box{theme.surface} : Box()));
        if (skinOf(widget) == Skin::Picker) {
            paintChevron(*painter, button.rect);
        }
        button.rect -= toolPadding(widget);
        return drawControl(CE_ToolButtonLabel, &button, painter, widget);
    }
    case CC_ComboBox:
        paintBox(*painter, option->rect,
                 isFocused ? Box{theme.selection, theme.accentText} : Box{theme.surface, theme.outline});
        return paintChevron(*painter, option->rect);
    case CC_SpinBox:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return paintBox(*painter, option->rect,
                        {.edge = isFocused ? theme.accentText : theme.outline, .radius = 2});
    case CC_ScrollBar:
        if (has(*option, State_Enabled)) {
            const bool isGrabbable = option->activeSubControls.testFlag(SC_ScrollBarSlider);
            paintBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                     {.fill = isGrabbable ? theme.outline : theme.border, .radius = 3});
        }
        return;
    case CC_Slider: {
        const QRect handle = subControlRect(control, option, SC_SliderHandle, widget);
        paintTrack(*painter, {option->rect.left(), handle.center().y() - 1, option->rect.width(), 4},
                   handle.center().x() - option->rect.left());
        return paintBox(*painter, handle,
                        {isFocused ? theme.accent : theme.surface, theme.outline, handle.height() / 2});
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace tower
