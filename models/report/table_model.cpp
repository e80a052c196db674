#include "models/report/table_model.h"

#include "models/report/comparison.h"

#include <algorithm>

namespace tower {

void TableModel::setTable(Table table, const NumberFormat& format) {
    const bool sameColumns =
        std::equal(table.columns.begin(), table.columns.end(), m_table.columns.begin(), m_table.columns.end(),
                   [](const Column& left, const Column& right) { return left.key == right.key; });
    const bool sameTitles =
        sameColumns &&
        std::equal(table.columns.begin(), table.columns.end(), m_table.columns.begin(),
                   [](const Column& left, const Column& right) { return left.title == right.title; });
    const bool sameShape = sameColumns && table.rowCount == m_table.rowCount;
    if (!sameColumns) {
        emit columnsAboutToBeReplaced();
    }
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
        endResetModel();
    } else if (rowCount() > 0 && columnCount() > 0) {
        if (!sameTitles) {
            emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        }
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QStringList TableModel::longestTexts(int column) const {
    const Column& source = rowOf(m_table.columns, column);
    // Digits are equally wide, but among words the one with the most letters is often not the widest.
    const qsizetype wanted = m_isText.at(static_cast<size_t>(column)) ? 8 : 1;
    QStringList longest;
    const auto offer = [&](const QString& text) {
        const auto place =
            std::ranges::find_if(longest, [&](const QString& kept) { return kept.size() < text.size(); });
        if (place - longest.begin() < wanted && !longest.contains(text)) {
            longest.insert(place, text);
            longest.resize(std::min(longest.size(), wanted));
        }
    };
    qint64 largest = 0;
    for (const Cell& cell : source.cells) {
        // The largest count is also the longest, so only that one is formatted. This saves time on a long table.
        if (const auto* count = std::get_if<qint64>(&cell); count && *count >= 0) {
            largest = std::max(largest, *count);
        } else {
            offer(shownText(cell, source.unit, rowOf(m_formats, column)));
        }
    }
    offer(m_format.count(largest));
    return longest;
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
    const int row = index.row();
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
    case Qt::CheckStateRole:
        if (const auto* isYes = std::get_if<bool>(&cell)) {
            return static_cast<int>(*isYes ? Qt::Checked : Qt::Unchecked);
        }
        return {};
    case Qt::EditRole:
        return std::holds_alternative<Label>(cell) ? std::get<Label>(cell).text : dataText(cell);
    case Qt::ToolTipRole: {
        if (rating != Rating::None) {
            return data(index, Qt::AccessibleTextRole);
        }
        const QString full = shownText(cell, column.unit, m_format.with(Notation::Full));
        const bool saysMore = std::holds_alternative<Label>(cell) || full != shownText(cell, column.unit, format);
        // Qt guesses whether a tooltip is HTML. The span settles that, so the escaped text is shown as it is.
        return saysMore && !full.isEmpty() ? QVariant("<span>" + full.toHtmlEscaped() + "</span>") : QVariant();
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
    const Qt::ItemFlags readOnly = QAbstractTableModel::flags(index);
    if (!index.isValid() || !m_isEditable || !rowOf(m_table.columns, index.column()).isEditable) {
        return readOnly;
    }
    const bool isYesOrNo = std::holds_alternative<bool>(m_table.at(index.row(), index.column()));
    return readOnly | (isYesOrNo ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const bool isCheck = role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable);
    const bool isTyping = role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable);
    if (isCheck && value.toInt() != data(index, role).toInt()) {
        emit edited(index.row(), index.column(), dataText(Cell(value.toInt() == Qt::Checked)));
        return true;
    }
    if (isTyping && value != data(index, role)) {
        emit edited(index.row(), index.column(), value.toString());
        return true;
    }
    return false;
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

} // namespace tower
