#include "models/common/text.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/rulebook/price_curve.h"
#include "models/wiki/table_reading.h"

#include <algorithm>

namespace tower {
namespace {

/// A row's inputs: "25", "10-14" or "2000+".
struct Stretch {
    Number first;
    std::optional<Number> last;
    /// Where `first` is written.
    Excerpt written;
};

std::optional<Stretch> readStretch(const FigureJudge& judge, const Excerpt& key) {
    static const QRegularExpression form(
        R"(^(?:\p{L}+ ?=? ?)?(\d[^-–+]*?)(?:(\+| and (?:up|above))| ?(?:[-–]|\.\.|to) ?(\d.*))?$)");
    if (const PageFigure figure = judge.read(key); figure.kind == PageFigure::Kind::Number) {
        return Stretch{figure.shown.value, figure.shown.value, figure.core};
    }
    constexpr qsizetype longestKey = 60;
    const auto match = form.match(key.text().size() <= longestKey ? key.text() : QString());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    try {
        const Number first = readNumber(match.captured(1), judge.mark);
        const Number last = match.hasCaptured(3) ? readNumber(match.captured(3), judge.mark) : first;
        return Stretch{first, match.hasCaptured(2) ? std::nullopt : std::optional(last),
                       key.mid(match.capturedStart(1), match.capturedLength(1))};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

class ComputedRows {
public:
    ComputedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows)
        : m_judge(judge), m_placement(placement), m_rows(rows) {
        for (const Cells& row : rows) {
            m_stretches.push_back(readStretch(judge, cellAt(row, placement.key)));
        }
    }

    TableReading read(int offset, bool roundsUp = false) {
        m_roundsUp = roundsUp;
        TableReading reading;
        for (size_t index = 0; index < m_rows.size(); ++index) {
            const size_t before = reading.findings.size();
            for (const auto& [place, column] : m_placement.columns) {
                if (const auto& stretch = m_stretches[index]) {
                    reading.add(judgeCell(cellAt(m_rows[index], place), *column, *stretch, offset));
                }
            }
            reading.recognised += std::ssize(reading.findings) - static_cast<qsizetype>(before);
            if (reading.findings.size() == before) {
                reading.add(uncoveredRow(m_judge, m_rows[index], m_placement.key));
                if (m_stretches[index]) {
                    reading.findings.back().remark =
                        Text::tr("This row is blank, or beyond the range that the rules cover.");
                }
            }
        }
        return reading;
    }

    bool hasRowFrom(const Number& input) const {
        return std::ranges::any_of(m_stretches,
                                   [&](const auto& stretch) { return stretch && stretch->first == input; });
    }

private:
    std::optional<Finding> judgeCell(const Excerpt& cell, const LayoutColumn& column, const Stretch& stretch,
                                     int offset) {
        const Rule& rule = *column.rule;
        const Number first = stretch.first + offset;
        auto claim = m_judge.claims.between(rule, first,
                                            stretch.last ? std::optional(*stretch.last + offset) : std::nullopt);
        if (!claim || (column.isRunningTotal && stretch.last != stretch.first)) {
            return std::nullopt;
        }
        if (m_roundsUp && stretch.last == stretch.first) {
            claim =
                plainClaim(rule, column.isRunningTotal ? Text::tr("%1, total").arg(claim->subject) : claim->subject,
                           column.isRunningTotal ? roundedUpTotal(rule, *first.toInteger()) : rule({first}).ceil());
            claim->isComputed = true;
        } else if (column.isRunningTotal) {
            const PriceCurve& curve = m_curves.try_emplace(&rule, rule).first->second;
            claim =
                plainClaim(rule, Text::tr("%1, total").arg(claim->subject), curve.total(*first.toInteger() + 1));
            claim->isComputed = true;
        } else if (auto moved = movedStep(cell, rule, stretch)) {
            return moved;
        }
        return m_judge.judge(cell, *claim);
    }

    Number roundedUpTotal(const Rule& rule, qint64 level) {
        std::vector<Number>& totals = m_roundedUpTotals[&rule];
        while (std::ssize(totals) <= level) {
            totals.push_back((totals.empty() ? 0 : totals.back()) + rule({Number(qint64(totals.size()))}).ceil());
        }
        return totals[static_cast<size_t>(level)];
    }

    /// The starts of the rule's steps that have no row, if this is a table of those steps.
    const std::vector<Number>& missingSteps(const Rule& rule) {
        const auto [entry, isNew] = m_missingSteps.try_emplace(&rule);
        if (const auto table = isNew ? StepTable::of(rule.formula) : std::nullopt) {
            for (const auto& step : table->steps) {
                if (!hasRowFrom(step.first)) {
                    entry->second.push_back(step.first);
                }
            }
            if (entry->second.size() * 3 > table->steps.size()) {
                entry->second.clear();
            }
        }
        return entry->second;
    }

    /// In a table of steps, "16: 4x" has the right multiplier for 16 and yet the wrong threshold.
    std::optional<Finding> movedStep(const Excerpt& cell, const Rule& rule, const Stretch& stretch) {
        std::vector<Number> starts = missingSteps(rule);
        std::ranges::sort(starts, std::less(), [&](const Number& start) { return (start - stretch.first).abs(); });
        for (const Number& start : starts) {
            StepTable table = *StepTable::of(rule.formula);
            const auto last = stretch.last ? std::optional(start) : std::nullopt;
            if (!table.steps.contains(stretch.first) &&
                m_judge.agrees(cell, m_judge.claims.between(rule, start, last))) {
                Claim claim =
                    plainClaim(rule, Text::tr("%1, start of %2").arg(ruleText(rule.name), cell.text()), start);
                table.steps[stretch.first] = table.steps[start];
                table.steps.erase(start);
                claim.adopt = [&](const PageValue&) { return Json(table.text()); };
                return m_judge.judge(stretch.written, claim);
            }
        }
        return std::nullopt;
    }

    const FigureJudge& m_judge;
    const Placement& m_placement;
    std::span<const Cells> m_rows;
    std::vector<std::optional<Stretch>> m_stretches;
    bool m_roundsUp = false;
    std::map<const Rule*, PriceCurve> m_curves;
    std::map<const Rule*, std::vector<Number>> m_roundedUpTotals;
    std::map<const Rule*, std::vector<Number>> m_missingSteps;
};

} // namespace

TableReading readComputedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows) {
    ComputedRows table(judge, placement, rows);
    const std::vector<int>& offsets = placement.layout->keyOffsets;
    TableReading reading = table.read(offsets.front());
    const auto mostlyAgrees = [](const TableReading& each) {
        return each.count(Status::Agrees) * 2 > each.recognised;
    };
    const QString fromOne = Text::tr("This table counts levels from 1.");
    QString remark;
    for (const int offset : std::span(offsets).subspan(1)) {
        if (mostlyAgrees(reading) || table.hasRowFrom(0)) {
            break;
        }
        if (TableReading other = table.read(offset); mostlyAgrees(other)) {
            reading = std::move(other);
            remark = fromOne;
        }
    }
    // Only tables of prices may count from either level. One figure that rounds up is a slip, and two are a habit.
    for (const int offset : offsets) {
        const bool isFirst = offset == offsets.front();
        if (offsets.size() == 1 || reading.count(Status::Differs) < 2 || (!isFirst && table.hasRowFrom(0))) {
            break;
        }
        if (TableReading other = table.read(offset, true);
            mostlyAgrees(other) && other.count(Status::Agrees) >= reading.count(Status::Agrees) + 2) {
            reading = std::move(other);
            remark = (isFirst ? QString() : fromOne + u' ') + Text::tr("Its prices are rounded up.");
        }
    }
    for (Finding& finding : reading.findings) {
        finding.remark = remark.isEmpty() ? finding.remark : (finding.remark + u' ' + remark).trimmed();
    }
    return reading;
}

} // namespace tower
