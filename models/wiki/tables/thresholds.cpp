#include "models/wiki/tables/thresholds.h"

#include "models/common/text.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"

#include <algorithm>

namespace tower::wiki {
namespace {

std::set<Number> startsOf(const Fact& fact) {
    const Rule& rule = *fact.target.rule;
    std::set<Number> starts;
    for (const ListRow& row : fact.target.isKeyed ? rule.rows : std::span<const ListRow>()) {
        starts.insert(row.number(rule.columns.front().name).value_or(0));
    }
    if (const auto table = fact.input && !fact.target.isKeyed ? StepTable::of(rule.formula) : std::nullopt) {
        for (const auto& step : table->steps) {
            starts.insert(step.first);
        }
    }
    return starts;
}

/// A built-in row cannot go, so where the page has it later, it takes the figures of the row before it.
Json movePatch(const Rule& list, const ListRow& moved, Json patch, const Number& to) {
    const Number from = moved.number(list.columns.front().name).value_or(0);
    Json rows = Json::array().append(std::move(patch));
    if (to > from) {
        const ListRow* earlier = rowInForce(list, from - 1);
        Json undone = rowPatch(list, moved);
        for (const ListColumn& column : std::span(list.columns).subspan(1)) {
            undone.set(column.name, plainText(earlier ? earlier->number(column.name).value_or(0) : 0));
        }
        rows.append(undone);
    }
    return rows;
}

} // namespace

Thresholds::Thresholds(const FigureJudge& judge, const ColumnChoice& choice) : m_judge(judge), m_choice(choice) {
    for (const CellMeanings::Row& row : choice.firstRows()) {
        for (const CellMeanings::Cell& cell : m_fact ? std::span<const CellMeanings::Cell>() : row.cells) {
            if (const Fact* fact = cell.slot && !m_fact ? choice.factFor(cell) : nullptr) {
                m_starts = startsOf(*fact);
                m_fact = m_starts.empty() ? nullptr : fact;
            }
        }
        if (m_fact && inputOf(row)) {
            m_keys.insert(inputOf(row)->first);
        }
    }
    std::ranges::set_difference(m_starts, m_keys, std::back_inserter(m_absent));
    m_listsStarts = 3 * (m_starts.size() - m_absent.size()) >= 2 * m_keys.size() && m_keys.size() > 1;
}

bool Thresholds::fitsAt(const CellMeanings::Row& row, const Number& start) const {
    Inputs inputs;
    inputs.at(static_cast<size_t>(*m_fact->input)) =
        Input{start, inputOf(row)->last ? std::optional(start) : std::nullopt, {}};
    int agreeing = 0;
    for (const CellMeanings::Cell& cell : row.cells) {
        if (const Fact* fact = cell.slot ? m_choice.factFor(cell) : nullptr; fact && fact->target.rule == rule()) {
            const auto finding = m_judge.judge(cell.figure, *fact, inputs);
            if (!finding || finding->status != Status::Agrees) {
                return false;
            }
            ++agreeing;
        }
    }
    return agreeing > 0;
}

Json Thresholds::patchFrom(const CellMeanings::Row& row, const Number& distance) const {
    Json patch = Json::object().set(rule()->columns.front().name, plainText(distance));
    for (const CellMeanings::Cell& cell : row.cells) {
        const Fact* fact = cell.slot ? m_choice.factFor(cell) : nullptr;
        if (fact && fact->target.rule == rule() && cell.figure.kind == markup::PageFigure::Kind::Number) {
            patch.set(fact->target.field, plainText(cell.figure.shown.value));
        }
    }
    return patch;
}

Finding Thresholds::moved(const CellMeanings::Row& row, const Input& input, const Number& start) const {
    Claim claim = plainClaim(
        *rule(), Text::tr("%1: where the step at %2 starts").arg(ruleText(rule()->name), plainText(start)), start);
    claim.adopt = [&](const PageValue&) {
        if (m_fact->target.isKeyed) {
            return movePatch(*rule(), *listRow(*rule(), plainText(start)), patchFrom(row, input.first),
                             input.first);
        }
        StepTable table = *StepTable::of(rule()->formula);
        table.steps[input.first] = table.steps[start];
        table.steps.erase(start);
        return Json(table.text());
    };
    return *m_judge.judge(m_judge.read(input.written.mid(0, markup::numberLength(input.written.text(), 0))), claim);
}

std::optional<Finding> Thresholds::ofRow(const CellMeanings::Row& row) const {
    if (!m_fact || !inputOf(row) || m_starts.contains(inputOf(row)->first) ||
        !inputOf(row)->written.text()[0].isDigit()) {
        return std::nullopt;
    }
    const Input& input = *inputOf(row);
    const bool isList = m_fact->target.isKeyed;
    std::vector<Number> starts =
        m_listsStarts && (isList || m_absent.size() * 3 <= m_starts.size()) ? m_absent : std::vector<Number>();
    std::ranges::sort(starts, std::less(), [&](const Number& start) { return (start - input.first).abs(); });
    if (const auto start = std::ranges::find_if(starts, [&](const Number& each) { return fitsAt(row, each); });
        start != starts.end()) {
        return moved(row, input, *start);
    }
    const Json patch = isList ? patchFrom(row, input.first) : Json::object();
    if (patch.members().size() < 2 || fitsAt(row, input.first) ||
        (!m_listsStarts && rowInForce(*rule(), input.first))) {
        return std::nullopt;
    }
    Finding finding = m_judge.notCovered(input.written, Text::tr("The rules have no such row yet."));
    finding.subject = ruleText(rule()->name) + ": " + finding.found;
    finding.adoption = std::make_shared<const Adoption>(Adoption{rule()->id, Json::array().append(patch)});
    return finding;
}

QStringList Thresholds::missing() const {
    QStringList skipped;
    for (const Number& start : m_listsStarts ? m_absent : std::vector<Number>()) {
        const auto standsIn = [&](const CellMeanings::Row& row) {
            const auto finding = ofRow(row);
            return finding && finding->expected == plainText(start);
        };
        if (start > *m_keys.begin() && start < *m_keys.rbegin() &&
            std::ranges::none_of(m_choice.firstRows(), standsIn)) {
            skipped += plainText(start);
        }
    }
    return skipped;
}

} // namespace tower::wiki
