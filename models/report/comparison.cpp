#include "models/report/comparison.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {
namespace {

/// For each row, the pinned table's row about the same thing.
std::vector<std::optional<int>> matchRows(const Table& table, const Table& pinned) {
    const Column& keys = table.keyColumn();
    QHash<QString, int> rows;
    for (int row = pinned.rowCount - 1; row >= 0; --row) {
        rows.insert(dataText(pinned.column(keys.key).at(row)), row);
    }
    std::vector<std::optional<int>> matches;
    for (const Cell& key : keys.cells) {
        const auto found = rows.constFind(dataText(key));
        matches.push_back(found == rows.constEnd() ? std::nullopt : std::optional(*found));
    }
    return matches;
}

/// Counts change by a difference. Amounts span too many powers of ten for that, and change by a factor.
std::optional<Column> changesOf(const Column& column, const Column& pinned,
                                const std::vector<std::optional<int>>& matches) {
    const bool counts = std::any_of(column.cells.begin(), column.cells.end(),
                                    [](const Cell& cell) { return std::holds_alternative<qint64>(cell); });
    std::vector<std::pair<std::optional<Number>, std::optional<Number>>> pairs;
    bool differs = false;
    for (int row = 0; row < std::ssize(matches); ++row) {
        const auto match = rowOf(matches, row);
        pairs.emplace_back(numberIn(column.at(row)), match ? numberIn(pinned.at(*match)) : std::nullopt);
        differs = differs || (match && pairs.back().first != pairs.back().second);
    }
    if (!differs) {
        return std::nullopt;
    }
    Table changes{{}, {}, static_cast<int>(pairs.size())};
    changes.add(
        column.key + "_change", Text::tr("%1, change").arg(column.title),
        [pairs = std::move(pairs), counts, title = column.title](int row, Why why) -> Cell {
            const auto& [now, then] = rowOf(pairs, row);
            if (now == then) {
                return Missing{{}};
            }
            if (!now || !then || (!counts && then->isZero())) {
                return Missing{};
            }
            if (why) {
                why->push_back(
                    worked(title, counts ? "now - pinned" : "now / pinned", {{"now", *now}, {"pinned", *then}}));
            }
            return counts ? cellOr((*now - *then).toInteger()) : Cell(*now / *then);
        },
        counts ? Unit::Change : Unit::Factor);
    return std::move(changes.columns[0]);
}

void addChanges(Table& table, const Table& pinned) {
    const auto matches = matchRows(table, pinned);
    std::vector<Column> columns;
    for (Column& column : table.columns) {
        const Column* before = pinned.find(column.key);
        auto changes = before ? changesOf(column, *before, matches) : std::nullopt;
        columns.push_back(std::move(column));
        if (changes) {
            columns.push_back(std::move(*changes));
        }
    }
    table.columns = std::move(columns);
}

void addGhosts(Plot& plot, const Plot& pinned) {
    const auto shared = static_cast<int>(std::min(plot.series.size(), pinned.series.size()));
    for (int index = 0; index < shared; ++index) {
        const Series& before = rowOf(pinned.series, index);
        if (before.points != rowOf(plot.series, index).points) {
            plot.series.push_back({Text::tr("Pinned"), before.points, before.stepped, index});
        }
    }
    for (const PlotMark& mark : pinned.marks) {
        const auto same = [&](const PlotMark& other) { return other.x == mark.x && other.y == mark.y; };
        if (std::none_of(plot.marks.begin(), plot.marks.end(), same)) {
            plot.marks.push_back({Text::tr("pinned: %1").arg(mark.label), mark.x, mark.y});
        }
    }
}

} // namespace

Report compared(Report report, const Report& pinned) {
    for (size_t index = 0; index < std::min(report.answers.size(), pinned.answers.size()); ++index) {
        Answer& answer = report.answers[index];
        if (const QString& before = pinned.answers[index].headline; before != answer.headline) {
            answer.detail += u'\n' + Text::tr("Pinned: %1").arg(before);
        }
    }
    for (size_t index = 0; index < std::min(report.sections.size(), pinned.sections.size()); ++index) {
        Section& section = report.sections[index];
        const Section& before = pinned.sections[index];
        addChanges(section.table, before.table);
        for (size_t plot = 0; plot < std::min(section.plots.size(), before.plots.size()); ++plot) {
            addGhosts(section.plots[plot], before.plots[plot]);
        }
    }
    return report;
}

} // namespace tower
