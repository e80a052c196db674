#include "models/report/table_model.h"

#include "models/report/comparison.h"

#include <algorithm>
#include <numeric>

namespace tower {
namespace {

std::vector<int> firstIndexes(int count) {
    std::vector<int> indexes(static_cast<size_t>(count));
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace

void TableModel::setTable(Table table, const NumberFormat& format) {
    const bool sameColumns =
        std::equal(table.columns.begin(), table.columns.end(), m_table.columns.begin(), m_table.columns.end(),
                   [](const Column& left, const Column& right) { return left.key == right.key; });
    const bool sameTitles =
        sameColumns &&
        std::equal(table.columns.begin(), table.columns.end(), m_table.columns.begin(),
                   [](const Column& left, const Column& right) { return left.title == right.title; });
    const bool sameShape = sameColumns && table.rowCount == m_table.rowCount;
    if (!sameShape) {
        beginResetModel();
    }
    m_table = std::move(table);
    m_format = format;
    m_isText.clear();
    m_formats.clear();
    for (const Column& column : m_table.columns) {
        m_isText.push_back(column.isText());
        m_formats.push_back(column.uniform(format));
    }
    if (!sameShape) {
        m_sortColumn = sameColumns ? m_sortColumn : -1;
        m_order = sortedOrder();
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        reorder();
        if (!sameTitles) {
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

Table TableModel::shown() const {
    return m_table.picked(m_order, firstIndexes(columnCount()));
}

Table TableModel::shown(const std::vector<int>& viewRows, const std::vector<int>& columns) const {
    std::vector<int> rows(viewRows.size());
    std::transform(viewRows.begin(), viewRows.end(), rows.begin(), [this](int row) { return tableRow(row); });
    return m_table.picked(rows, columns);
}

int TableModel::viewRow(int tableRow) const {
    return static_cast<int>(std::find(m_order.begin(), m_order.end(), tableRow) - m_order.begin());
}

QString TableModel::longestText(int column) const {
    const Column& source = rowOf(m_table.columns, column);
    QString longest;
    qint64 largest = 0;
    for (const Cell& cell : source.cells) {
        // Counts need no printing to be compared, which spares most of the work on a long table.
        if (const auto* count = std::get_if<qint64>(&cell); count && *count >= 0) {
            largest = std::max(largest, *count);
        } else if (QString text = shownText(cell, source.unit, rowOf(m_formats, column));
                   text.size() > longest.size()) {
            longest = std::move(text);
        }
    }
    const QString count = m_format.count(largest);
    return count.size() > longest.size() ? count : longest;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_table.rowCount;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

Qt::Alignment TableModel::alignment(int column) const {
    return Qt::AlignVCenter | (m_isText.at(static_cast<size_t>(column)) ? Qt::AlignLeft : Qt::AlignRight);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int row = tableRow(index.row());
    const Column& column = rowOf(m_table.columns, index.column());
    const Cell& cell = column.at(row);
    const NumberFormat& format = rowOf(m_formats, index.column());
    const Rating rating = column.ratings.empty() ? Rating::None : rowOf(column.ratings, row);
    switch (role) {
    case Qt::DisplayRole:
        return shownText(cell, column.unit, format);
    case Qt::AccessibleTextRole:
        return QString(shownText(cell, column.unit, format) + u' ' + ratingName(rating)).trimmed();
    case SwatchRole: {
        const auto* label = std::get_if<Label>(&cell);
        return label && label->swatch ? QVariant(*label->swatch) : QVariant();
    }
    case RatingRole:
        return static_cast<int>(rating);
    case Qt::EditRole:
        if (const auto* flag = std::get_if<bool>(&cell)) {
            return *flag;
        }
        return std::holds_alternative<Label>(cell) ? std::get<Label>(cell).text : dataText(cell);
    case Qt::ToolTipRole: {
        if (rating != Rating::None) {
            return data(index, Qt::AccessibleTextRole);
        }
        const QString full = shownText(cell, column.unit, m_format.with(Notation::Full));
        const bool adds = std::holds_alternative<Label>(cell) || full != shownText(cell, column.unit, format);
        // Tooltips guess at rich text, so we make it so and escape the contents.
        return adds && !full.isEmpty() ? QVariant("<span>" + full.toHtmlEscaped() + "</span>") : QVariant();
    }
    case Qt::TextAlignmentRole:
        return alignment(index.column()).toInt();
    case MarkedRole:
        return m_table.markedRow == row;
    case MissingRole:
        return std::holds_alternative<Missing>(cell);
    default:
        return {};
    }
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.isValid() && onEdit && rowOf(m_table.columns, index.column()).isEditable;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool changes =
        role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) && value != data(index, role);
    if (changes) {
        onEdit(tableRow(index.row()), rowOf(m_table.columns, index.column()), value.toString());
    }
    return changes;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return alignment(section).toInt();
    }
    return role == Qt::DisplayRole ? rowOf(m_table.columns, section).title : QVariant();
}

std::vector<int> TableModel::sortedOrder() const {
    std::vector<int> order = firstIndexes(m_table.rowCount);
    if (m_sortColumn >= 0 && m_sortColumn < columnCount()) {
        const Column& column = rowOf(m_table.columns, m_sortColumn);
        const bool ascending = m_sortOrder == Qt::AscendingOrder;
        std::stable_sort(order.begin(), order.end(), [&](int left, int right) {
            return sortsBefore(column.at(ascending ? left : right), column.at(ascending ? right : left));
        });
    }
    return order;
}

void TableModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    reorder();
}

void TableModel::reorder() {
    std::vector<int> order = sortedOrder();
    if (order == m_order) {
        return;
    }
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::swap(order, m_order);
    for (const QModelIndex& held : persistentIndexList()) {
        changePersistentIndex(held, index(viewRow(rowOf(order, held.row())), held.column()));
    }
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace tower
