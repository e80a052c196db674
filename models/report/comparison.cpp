#include "models/report/comparison.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {
namespace {

Rating ratingOf(const std::optional<Number>& now, const std::optional<Number>& then, Better better) {
    if (!now || !then || *now == *then || better == Better::Neither) {
        return Rating::None;
    }
    return (*now > *then) == (better == Better::Higher) ? Rating::Better : Rating::Worse;
}

template <typename Item, typename Test>
const Item* findFirst(const std::vector<Item>& items, const Test& test) {
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? nullptr : &*found;
}

/// Returns, for each row, the first row of the pinned table that has the same key.
std::vector<std::optional<int>> matchRows(const Table& table, const Table& pinned) {
    const auto idOf = [](const Table& of, int row) {
        return of.rowIds.isEmpty() ? dataText(of.keyColumn().at(row)) : of.rowIds.at(row);
    };
    QHash<QString, int> rows;
    for (int row = pinned.rowCount - 1; row >= 0; --row) {
        rows.insert(idOf(pinned, row), row);
    }
    std::vector<std::optional<int>> matches;
    for (int row = 0; row < table.rowCount; ++row) {
        const auto found = rows.constFind(idOf(table, row));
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
    std::vector<Rating> ratings;
    ratings.reserve(pairs.size());
    for (const auto& [now, then] : pairs) {
        ratings.push_back(ratingOf(now, then, column.better));
    }
    // The table exists only so that add() fills the column's cells.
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
                why->back().remark =
                    Text::tr("This compares the figure as it is now with the one that you pinned.");
            }
            return counts ? cellOr((*now - *then).toInteger()) : Cell(*now / *then);
        },
        counts ? Unit::Change : Unit::Factor);
    changes.columns[0].ratings = std::move(ratings);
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

void addPinnedCurves(Plot& plot, const Plot& pinned) {
    const auto own = static_cast<int>(plot.series.size());
    for (int index = 0; index < own; ++index) {
        const Series& now = rowOf(plot.series, index);
        const Series* before = findFirst(pinned.series, [&](const Series& each) { return each.name == now.name; });
        if (before && before->points != now.points) {
            plot.series.push_back({Text::tr("Pinned"), before->points, before->stepped, index});
        }
    }

    for (const PlotMark& mark : pinned.marks) {
        const auto same = [&](const PlotMark& other) { return other.x == mark.x && other.y == mark.y; };
        if (std::none_of(plot.marks.begin(), plot.marks.end(), same)) {
            plot.marks.push_back(personal({Text::tr("pinned: %1").arg(mark.label), mark.x, mark.y}));
        }
    }
}

} // namespace

QString ratingName(Rating rating) {
    return QStringList{QString(), Text::tr("better"), Text::tr("worse")}.at(static_cast<int>(rating));
}

Report compared(Report report, const Report& pinned) {
    for (Answer& answer : report.answers) {
        const Answer* before = findFirst(pinned.answers, [&](const Answer& each) { return each.id == answer.id; });
        if (!answer.id.isEmpty() && before && before->headline != answer.headline) {
            answer.pinned = {before->headline, ratingOf(answer.merit, before->merit, Better::Higher)};
        }
    }
    for (Section& section : report.sections) {
        const Section* before = findFirst(pinned.sections, [&](const Section& each) {
            return each.table.name == section.table.name &&
                   each.table.keyColumn().key == section.table.keyColumn().key;
        });
        if (!before) {
            continue;
        }
        addChanges(section.table, before->table);
        for (size_t plot = 0; plot < std::min(section.plots.size(), before->plots.size()); ++plot) {
            if (section.plots[plot].x.title == before->plots[plot].x.title) {
                addPinnedCurves(section.plots[plot], before->plots[plot]);
            }
        }
    }
    return report;
}

} // namespace tower
