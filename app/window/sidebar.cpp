#include "app/window/sidebar.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace tower {
namespace {

enum SidebarRole { IconRole = Qt::UserRole, HeadingRole, IsExtraRole };

/// Heights are counted in eighths of an entry, since a group's heading is slightly lower than one.
constexpr int entryEighths = 8;
constexpr int headingEighths = 7;

/// Paints a pane's entry, under its group's heading if it is the first of the group.
class EntryPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int entry = entryHeight(option);
        const int heading = index.data(HeadingRole).isValid() ? entry * headingEighths / entryEighths : 0;
        return {0, entry + heading};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QRect entry = option.rect.adjusted(0, option.rect.height() - entryHeight(option) + 1, 0, -1);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool isFolded = option.rect.width() < 3 * entry.height();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        QFont heading = scaledFont(0.8);
        heading.setLetterSpacing(QFont::AbsoluteSpacing, 1.2);
        painter->setFont(heading);
        painter->setPen(theme.sidebarText);
        const QRect above(option.rect.topLeft(), entry.topRight());
        if (!isFolded) {
            painter->drawText(above.adjusted(10, 0, 0, -3), Qt::AlignBottom, index.data(HeadingRole).toString());
        } else if (index.data(HeadingRole).isValid()) {
            painter->fillRect(above.left() + 10, above.center().y(), above.width() - 20, 1,
                              theme.sidebar.lighter(260));
        }
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(Qt::white) : QPen(Qt::NoPen));
            painter->setBrush(selected ? theme.accent : theme.sidebar.lighter(170));
            painter->drawRoundedRect(QRectF(entry).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        }
        const QColor textColour = selected ? Qt::white : theme.sidebarText;
        constexpr int icon = 18;
        paintIcon(*painter, index.data(IconRole).toString(),
                  QRect(entry.left() + 10, entry.center().y() - icon / 2 + 1, icon, icon), textColour);
        painter->setFont(scaledFont(1, selected ? QFont::Medium : QFont::Normal));
        painter->setPen(textColour);
        painter->drawText(entry.adjusted(icon + 20, 0, 0, 0), Qt::AlignVCenter,
                          isFolded ? QString() : index.data().toString());
        painter->restore();
    }

private:
    /// Entries get lower in a low window, so that the list need not scroll.
    static int entryHeight(const QStyleOptionViewItem& option) {
        const auto* list = static_cast<const QListWidget*>(option.widget);
        int eighths = 0;
        for (int row = 0; row < list->count(); ++row) {
            if (list->isRowHidden(row)) {
                continue;
            }
            eighths += entryEighths;
            if (list->item(row)->data(HeadingRole).isValid()) {
                eighths += headingEighths;
            }
        }
        const int line = option.fontMetrics.height();
        return std::clamp(list->viewport()->height() * entryEighths / eighths, line + 4, 2 * line - 2);
    }
};

} // namespace

Sidebar::Sidebar(const std::vector<PaneEntry>& panes, const QString& footnote)
    : m_list(new QListWidget), m_extras(makeMenuButton("add", Text::tr("Extras"))) {
    setSkin(*this, Skin::Sidebar);
    auto* logo = new QLabel;
    logo->setPixmap(themedIcon("tower-companion").pixmap(QSize(32, 32), devicePixelRatioF()));
    QLabel* name = makeLabel("Tower\nCompanion", Tone::Brand, 1.05, QFont::Bold);
    QBoxLayout* brand = makeRow(nullptr, 9, {3, 0, 0, 0});
    brand->addWidget(logo);
    brand->addWidget(name, 1);

    m_list->setAccessibleName(Text::tr("Panes"));
    m_list->setItemDelegate(new EntryPainter(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->setResizeMode(QListView::Adjust);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_extras->setToolTip(Text::tr("Extras: tools that are not about The Perfect Tower II"));
    QString group;
    for (const PaneEntry& pane : panes) {
        auto* item = new QListWidgetItem(pane.title, m_list);
        item->setData(IconRole, pane.id);
        item->setToolTip(pane.title);
        const bool isExtra = !pane.purposeAsExtra.isEmpty();
        item->setData(IsExtraRole, isExtra);
        item->setHidden(isExtra);
        if (isExtra) {
            m_extras->menu()->addAction(themedIcon(pane.id), pane.title + " – " + pane.purposeAsExtra, this,
                                        [this, row = m_list->row(item)] { emit selected(row); });
        }
        if (isExtra || pane.group != group) {
            group = pane.group;
            item->setData(HeadingRole, pane.group);
        }
    }
    // The current row would not do, since the list makes its first row current on getting the focus.
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> chosen = m_list->selectedItems(); !chosen.isEmpty()) {
            emit selected(m_list->row(chosen.first()));
        }
    });

    QLabel* note = makeParagraph(footnote, Tone::Sidebar, 0.8);
    note->setContentsMargins(8, 0, 0, 0);
    QBoxLayout* column = makeColumn(this, 6, {10, 12, 10, 14});
    column->addLayout(brand);
    column->addWidget(m_list, 1);
    column->addWidget(m_extras);
    column->addWidget(note);
    logo->setToolTip(footnote);
    m_textLabels = {name, note};
    setFolded(false);
}

void Sidebar::setFolded(bool folded) {
    const int margin = folded ? 5 : 10;
    layout()->setContentsMargins(margin, 12, margin, 14);
    constexpr int foldedWidth = 48;
    // The full width follows the font, so that the names fit at any size.
    const int fullWidth = fontMetrics().height() * 10 + 6;
    setFixedWidth(folded ? foldedWidth : fullWidth);
    m_extras->setToolButtonStyle(folded ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    setSkin(*m_extras, folded ? Skin::Plain : Skin::Picker);
    for (QWidget* label : m_textLabels) {
        label->setHidden(folded);
    }
}

void Sidebar::select(int index) {
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->setRowHidden(row, row != index && m_list->item(row)->data(IsExtraRole).toBool());
    }
    m_list->setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace tower
