#include "views/report/table_view.h"

#include "models/common/text.h"
#include "models/report/writers.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <set>

namespace tower {
namespace {

constexpr int cellPadding = 6;
constexpr int swatchSide = 12;

bool acceptsInput(const QModelIndex& index) {
    return index.flags().testAnyFlags(Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
}

QFont headingFont() {
    return scaledFont(0.9, QFont::Medium);
}

/// Left-aligned text is indented further, to separate it from right-aligned figures in the column before.
int indentOf(int alignment) {
    return (alignment & Qt::AlignLeft) != 0 ? 2 * cellPadding : cellPadding;
}

/// Returns the least width at which a heading fits on two lines.
int headingWidth(const QString& heading) {
    static QHash<QString, int> measured;
    int& least = measured[heading];
    if (least > 0) {
        return least;
    }
    const QFontMetrics metrics(headingFont());
    least = metrics.horizontalAdvance(heading);
    for (qsizetype space = heading.indexOf(u' '); space > 0; space = heading.indexOf(u' ', space + 1)) {
        least = std::min(least, std::max(metrics.horizontalAdvance(heading.left(space)),
                                         metrics.horizontalAdvance(heading.mid(space + 1))));
    }
    // Wrapping measures in fractions of a pixel, and may need more than the whole pixels above.
    while (metrics.boundingRect({0, 0, least, 0}, Qt::TextWordWrap, heading).height() > 5 * metrics.height() / 2 &&
           least < metrics.horizontalAdvance(heading)) {
        ++least;
    }
    return least;
}

class TableHeader final : public QHeaderView {
public:
    TableHeader() : QHeaderView(Qt::Horizontal) {
        setSectionsClickable(true);
        setMinimumSectionSize(2 * cellPadding);
        setSortIndicator(-1, Qt::AscendingOrder);
    }

    QSize sizeHint() const override { return {0, 2 * QFontMetrics(headingFont()).height() + 12}; }

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override {
        const Theme& theme = Theme::current();
        const bool sorted = section == sortIndicatorSection();
        const int side =
            model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignHorizontal_Mask;
        painter->fillRect(area.adjusted(0, area.height() - 1, 0, 0), sorted ? theme.accentText : theme.border);
        painter->setFont(headingFont());
        painter->setPen(sorted ? theme.accentText : theme.muted);
        painter->drawText(
            area.adjusted(side == Qt::AlignLeft ? indentOf(side) : cellPadding - 1, 0, -cellPadding, -5),
            side | Qt::AlignBottom | int(Qt::TextWordWrap),
            model()->headerData(section, Qt::Horizontal).toString());
        if (sorted) {
            const qreal tip = sortIndicatorOrder() == Qt::AscendingOrder ? -2 : 2;
            const QPointF centre(side == Qt::AlignRight ? area.right() - cellPadding - 4
                                                        : area.left() + indentOf(side) + 4,
                                 area.top() + 4);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setBrush(theme.accentText);
            painter->drawPolygon(QPolygonF({{-3, -tip}, {3, -tip}, {0, tip}}).translated(centre));
        }
    }
};

/// Paints a tick or a cross, for those who cannot tell the colours apart.
void paintRating(QPainter& painter, Rating rating, QPointF centre) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(painter.pen().color(), 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.translate(centre);
    if (rating == Rating::Better) {
        painter.drawPolyline(QPolygonF({{-4, 0}, {-1.5, 3}, {4, -3.5}}));
    } else {
        painter.drawLines(QList<QLineF>{{-3, -3, 3, 3}, {-3, 3, 3, -3}});
    }
    painter.restore();
}

/// Paints the cells itself, because going through QStyle takes several times as long for a screenful of them.
class CellDelegate final : public QStyledItemDelegate {
public:
    explicit CellDelegate(QTableView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QModelIndex current = m_view->currentIndex();
        const bool marked = index.data(TableModel::MarkedRole).toBool();
        if (option.state.testFlag(QStyle::State_Selected) || index.row() == current.row()) {
            painter->fillRect(option.rect, theme.selection);
        } else if (index.row() % 2 == 1) {
            painter->fillRect(option.rect, theme.subtle);
        }
        if (acceptsInput(index) && index.column() > 0) {
            painter->setPen(theme.border);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(2, 2, -3, -3));
        }
        if (marked && index.column() == 0) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme.accentText);
        }
        if (index == current) {
            painter->setPen(
                QPen(theme.accentText, m_view->hasFocus() ? 2 : 1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        QString text = index.data().toString();
        const int alignment = index.data(Qt::TextAlignmentRole).toInt();
        QRect room = option.rect.adjusted(indentOf(alignment), 0, -cellPadding, 0);
        if (const QVariant swatch = index.data(TableModel::SwatchRole); swatch.isValid()) {
            painter->setPen(theme.outline);
            painter->setBrush(QColor(swatch.toUInt()));
            painter->drawRect(option.rect.left() + 3, room.center().y() - swatchSide / 2, swatchSide, swatchSide);
            room.setLeft(room.left() + swatchSide - 2);
        }
        painter->setFont(marked ? scaledFont(1, QFont::Medium) : option.font);
        if ((alignment & Qt::AlignLeft) != 0) {
            text = painter->fontMetrics().elidedText(text, Qt::ElideRight, room.width() + cellPadding);
        }
        if (index.data(TableModel::MissingRole).toBool()) {
            painter->setPen(theme.muted);
        } else {
            painter->setPen(marked ? theme.accentText : theme.text);
        }
        if (const auto rating = static_cast<Rating>(index.data(TableModel::RatingRole).toInt());
            rating != Rating::None) {
            painter->setPen(theme.of(rating));
            paintRating(*painter, rating,
                        QPointF(room.right() - painter->fontMetrics().horizontalAdvance(text) - 9,
                                QRectF(room).center().y()));
        }
        painter->drawText(room, alignment | Qt::TextSingleLine | Qt::TextDontClip, text);
    }

    /// A yes/no cell shows a word and no check box, so a click anywhere in it toggles it, and so does typing.
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& /*option*/,
                     const QModelIndex& index) override {
        if (!event || !index.flags().testFlag(Qt::ItemIsUserCheckable)) {
            return false;
        }
        const bool isClick =
            (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::MouseButtonDblClick) &&
            static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton;
        if (!isClick && event->type() != QEvent::KeyPress) {
            return false;
        }
        const bool isChecked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
        return model->setData(index, isChecked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* editor = new QLineEdit(parent);
        setSkin(*editor, Skin::Cell);
        editor->setAlignment(Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
        return editor;
    }

private:
    QTableView* m_view;
};

} // namespace

TableView::TableView() : m_model(new TableModel(this)), m_proxy(new TableProxy(m_model)) {
    setHorizontalHeader(new TableHeader);
    setModel(m_proxy);
    setItemDelegate(new CellDelegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    connect(m_model, &TableModel::edited, this, &TableView::announceEdit);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setMinimumHeight(horizontalHeader()->sizeHint().height() + 2 * verticalHeader()->defaultSectionSize());
    // A press on a heading sorts; it should not select the column as well.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_proxy->sort(column, order);
        scrollToTop();
    });
    horizontalHeader()->setSortIndicatorClearable(true);
}

void TableView::setTable(Table table, const NumberFormat& format) {
    const auto row = currentTableRow();
    const QString key = row ? rowOf(m_model->table().columns, currentIndex().column()).key : QString();
    m_mark = format.decimalMark();
    setAccessibleName(table.title);
    // The result of one edit may arrive while the next is being typed, so the typed text is put back afterwards.
    const auto* open = state() == EditingState ? qobject_cast<QLineEdit*>(focusWidget()) : nullptr;
    const auto typed = open && open->isModified() ? std::optional(open->text()) : std::nullopt;
    m_model->setTable(std::move(table), format);
    if (m_proxy->sortColumn() < 0) {
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    }
    if (row && !currentIndex().isValid() && m_model->rowCount() > 0) {
        const Table& shown = m_model->table();
        selectCell(std::min(*row, m_model->rowCount() - 1), shown.find(key) ? shown.indexOf(key) : 0);
    }
    measureColumns();
    fitColumns();
    if (typed && edit(currentIndex(), AllEditTriggers, nullptr)) {
        if (auto* reopened = qobject_cast<QLineEdit*>(focusWidget())) {
            reopened->clear();
            reopened->insert(*typed);
        }
    }
}

/// Tab and Enter go on to the next cell that the user can change.
void TableView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    if (hint != QAbstractItemDelegate::EditNextItem && hint != QAbstractItemDelegate::SubmitModelCache) {
        return;
    }
    const int columns = m_proxy->columnCount();
    const int current = currentIndex().row() * columns + currentIndex().column();
    for (int cell = current + 1; cell < columns * m_proxy->rowCount(); ++cell) {
        if (const QModelIndex next = m_proxy->index(cell / columns, cell % columns); acceptsInput(next)) {
            setCurrentIndex(next);
            return;
        }
    }
}

void TableView::announceEdit(int tableRow, int column, const QString& text) {
    const Table& table = m_model->table();
    const Column& edited = rowOf(table.columns, column);
    const CellEdit cellEdit{dataText(table.keyColumn().at(tableRow)), edited.key, edited.title, text};
    // The view is still closing its editor, so the signal waits for the event loop.
    QMetaObject::invokeMethod(this, [this, cellEdit] { emit cellEdited(cellEdit); }, Qt::QueuedConnection);
}

std::optional<int> TableView::currentTableRow() const {
    return currentIndex().isValid() ? std::optional(m_proxy->tableRow(currentIndex().row())) : std::nullopt;
}

void TableView::selectCell(int tableRow, int column) {
    selectionModel()->setCurrentIndex(m_proxy->indexOf(tableRow, column), QItemSelectionModel::ClearAndSelect);
    centreCurrent();
}

void TableView::centreCurrent() {
    const int across = horizontalScrollBar()->value();
    scrollTo(currentIndex(), PositionAtCenter);
    horizontalScrollBar()->setValue(across);
}

void TableView::measureColumns() {
    const QFontMetrics metrics(scaledFont(1, QFont::Medium));
    m_widths.clear();
    for (const Column& column : m_model->table().columns) {
        const auto index = static_cast<int>(m_widths.size());
        const bool hasSwatch = m_model->index(0, index).data(TableModel::SwatchRole).isValid();
        int cells = 0;
        for (const QString& text : m_model->longestTexts(index)) {
            cells = std::max(cells, metrics.horizontalAdvance(text) + (hasSwatch ? swatchSide : 0));
        }
        m_widths.push_back({std::max(cells, headingWidth(column.title)) + (column.isText() ? 3 : 2) * cellPadding,
                            column.isText()});
    }
}

void TableView::fitColumns() {
    if (m_widths.empty()) {
        return;
    }
    constexpr int narrowestText = 90;
    const int mostPadding = std::min(90, viewport()->width() / 24);
    std::vector<int> widths;
    int spare = viewport()->width();
    for (const ColumnWidth& width : m_widths) {
        const bool isLimited = widths.empty() && m_limitsFirstColumn;
        widths.push_back(isLimited ? std::min(width.least, viewport()->width() / 2) : width.least);
        spare -= widths.back();
    }
    // Spare width is shared out as padding. A last column of text then takes what is left, or shrinks to make
    // room for the others; its tooltip has the whole text.
    const bool endsInText = m_widths.back().isText;
    const int columns = static_cast<int>(widths.size());
    constexpr int leastPadding = 10;
    const int shrinkable = endsInText ? std::max(0, widths.back() - narrowestText) : 0;
    const int paddingIfTextShrinks = std::min(leastPadding, (spare + shrinkable) / columns);
    const int padding =
        std::clamp(std::max(spare / columns, paddingIfTextShrinks), 0, endsInText ? mostPadding : width());
    for (int& width : widths) {
        width += padding;
        spare -= padding;
    }
    if (endsInText) {
        widths.back() = std::max(widths.back() + spare, std::min(widths.back(), narrowestText));
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, rowOf(widths, column));
    }
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    if (event->size().height() != event->oldSize().height() && !m_model->isEditable()) {
        centreCurrent();
    }
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
    emit cellSelected();
}

int TableView::heightForRows(int most) const {
    return horizontalHeader()->sizeHint().height() +
           std::clamp(m_proxy->rowCount(), 2, most) * verticalHeader()->defaultSectionSize() +
           horizontalScrollBar()->sizeHint().height();
}

void TableView::copyAll() const {
    QGuiApplication::clipboard()->setText(clipboardText(m_proxy->shown(), m_mark, true));
}

void TableView::copySelection() const {
    std::set<int> rows;
    std::set<int> columns;
    for (const QModelIndex& index : selectedIndexes()) {
        rows.insert(index.row());
        columns.insert(index.column());
    }
    const Table part = m_proxy->shown({rows.begin(), rows.end()}, {columns.begin(), columns.end()});
    QGuiApplication::clipboard()->setText(clipboardText(part, m_mark, part.rowCount == m_proxy->rowCount()));
}

void TableView::sortBy(int column) {
    QHeaderView* heading = horizontalHeader();
    const bool again =
        heading->sortIndicatorSection() == column && heading->sortIndicatorOrder() == Qt::AscendingOrder;
    heading->setSortIndicator(column, again ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex current = currentIndex();
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if (event->key() == Qt::Key_Delete && acceptsInput(current) && current.column() > 0) {
        if (current.flags().testFlag(Qt::ItemIsUserCheckable)) {
            m_proxy->setData(current, Qt::Unchecked, Qt::CheckStateRole);
        } else {
            m_proxy->setData(current, QString(), Qt::EditRole);
        }
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // The Enter that closes an editor arrives here too, and must not open it again.
        if (!acceptsInput(current)) {
            sortBy(current.column());
        } else if (state() != EditingState) {
            // A text editor would take the key as its first input, so only a yes/no cell is given it.
            edit(current, AllEditTriggers, current.flags().testFlag(Qt::ItemIsUserCheckable) ? event : nullptr);
        }
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addAction(Text::tr("Copy"), QKeySequence::Copy, this, [this] { copySelection(); });
    menu.addAction(Text::tr("Copy the whole table"), this, [this] { copyAll(); });
    menu.addAction(Text::tr("Sort by this column"), Qt::Key_Return, this,
                   [this] { sortBy(currentIndex().column()); });
    menu.exec(event->globalPos());
}

} // namespace tower
