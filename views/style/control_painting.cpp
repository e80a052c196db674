#include "views/style/control_painting.h"

#include "views/style/theme.h"

#include <QPainter>

namespace tower::flat {
namespace {

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

} // namespace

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

QColor buttonTextColor(const QStyleOption& option, Skin skin) {
    const Theme& theme = Theme::current();
    if (!has(option, QStyle::State_Enabled)) {
        return theme.muted;
    }
    if (buttonBox(option, skin, {}).fill == theme.accent) {
        return Qt::white;
    }
    if (skin == Skin::Picker) {
        return theme.sidebarText;
    }
    return skin == Skin::Action || has(option, QStyle::State_On) ? theme.accentText : theme.text;
}

QColor tabTextColor(const QStyleOptionTab& tab, Skin skin) {
    const Theme& theme = Theme::current();
    if (!has(tab, QStyle::State_Selected)) {
        return isHovered(tab) ? theme.text : theme.muted;
    }
    return skin == Skin::Segments && has(tab, QStyle::State_HasFocus) ? QColor(Qt::white) : theme.accentText;
}

void paintTab(QPainter& painter, const QStyleOptionTab& tab, Skin skin) {
    const Theme& theme = Theme::current();
    const bool isSelected = has(tab, QStyle::State_Selected);
    const bool isFocused = isSelected && has(tab, QStyle::State_HasFocus);
    if (skin == Skin::Segments) {
        // Each segment paints its part of one rounded box, and the divider on its right.
        const bool isOnly = tab.position == QStyleOptionTab::OnlyOneTab;
        const bool isFirst = isOnly || tab.position == QStyleOptionTab::Beginning;
        const bool isLast = isOnly || tab.position == QStyleOptionTab::End;
        painter.save();
        painter.setClipRect(tab.rect, Qt::IntersectClip);
        const QColor selectedFill = isFocused ? theme.accent : theme.selection;
        paintBox(painter, tab.rect.adjusted(isFirst ? 0 : -controlRadius, 0, isLast ? 0 : controlRadius, 0),
                 {isSelected ? selectedFill : theme.surface, theme.outline});
        painter.restore();
        if (!isLast) {
            painter.fillRect(tab.rect.adjusted(tab.rect.width() - 1, 0, 0, 0), theme.outline);
        }
    } else if (isSelected) {
        painter.fillRect(tab.rect, isFocused ? theme.selection : Qt::transparent);
        painter.fillRect(tab.rect.adjusted(0, tab.rect.height() - 2, 0, 0), theme.accentText);
    }
}

void paintTrack(QPainter& painter, const QRect& track, int done) {
    paintBox(painter, track, {.fill = Theme::current().border, .radius = 2});
    paintBox(painter, {track.topLeft(), QSize(done, track.height())},
             {.fill = Theme::current().accent, .radius = 2});
}

} // namespace tower::flat
