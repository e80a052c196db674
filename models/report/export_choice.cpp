#include "models/report/export_choice.h"

#include "models/common/text.h"
#include "models/rulebook/rule.h"

#include <numeric>

namespace tower {
namespace {

void roundAmount(Cell& cell, Unit unit, int decimals) {
    if (auto* number = std::get_if<Number>(&cell)) {
        // A share is shown in percent, and the decimals are those of the percentage.
        const Number step = Number::fromDigits("1", -decimals - (unit == Unit::Share ? 2 : 0));
        *number = (*number / step).round() * step;
    }
}

} // namespace

Table ExportChoice::appliedTo(const Table& table) const {
    std::vector<int> rows(static_cast<size_t>(std::max(0, std::min(lastRow, table.rowCount - 1) - firstRow + 1)));
    std::iota(rows.begin(), rows.end(), firstRow);
    std::vector<int> all(table.columns.size());
    std::iota(all.begin(), all.end(), 0);
    Table part = table.picked(rows, columns.value_or(all));
    if (decimals) {
        for (Column& column : part.columns) {
            for (Cell& cell : column.cells) {
                roundAmount(cell, column.unit, *decimals);
            }
        }
        for (SummaryField& field : part.summary) {
            roundAmount(field.value, field.unit, *decimals);
        }
    }
    part.caption = caption.isEmpty() ? part.caption : caption;
    return everyNth > 1 || changesOnly ? part.thinned(everyNth, changesOnly) : part;
}

Table withOverridesNoted(Table table) {
    // Explaining is slow, so a long table is sampled at evenly spaced rows.
    constexpr int mostRows = 40;
    QStringList names;
    for (int step = 0, steps = std::min(table.rowCount, mostRows); step < steps; ++step) {
        const int row = steps == 1 ? 0 : static_cast<int>(qint64(step) * (table.rowCount - 1) / (steps - 1));
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            const Derivation derivation = table.explain(row, column).value_or(Derivation());
            for (const Derivation* part : derivation.flattened()) {
                const bool isOverride =
                    part->provenance && part->provenance->overridden && !isOwnRule(part->ruleId);
                if (isOverride && !names.contains(part->title)) {
                    names += part->title;
                }
            }
        }
    }
    if (!names.isEmpty()) {
        table.notes +=
            Text::tr("Made with overrides in place of the built-in rules for: %1.").arg(names.join(", "));
    }
    return table;
}

} // namespace tower
