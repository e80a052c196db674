#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/wiki/table_reading.h"

#include <QSet>

#include <algorithm>

namespace tower {
namespace {

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit() || letter == u'?'; });
}

class NamedRows {
public:
    NamedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows)
        : m_judge(judge), m_placement(placement), m_layout(*placement.layout), m_rows(rows) {}

    TableReading read() {
        for (const Cells& row : m_rows) {
            m_present += findListRow(cellAt(row, m_placement.key));
        }
        for (const Cells& row : m_rows) {
            const Excerpt& key = cellAt(row, m_placement.key);
            const size_t before = m_reading.findings.size();
            if (const ListRow* listed = findListRow(key)) {
                readListRow(row, *listed);
            } else if (const auto [known, figure] = findLayoutRow(key); known) {
                readLayoutRow(row, *known, figure);
            } else if (m_layout.list && !key.isEmpty()) {
                readNewRow(row, key);
            }
            if (m_reading.findings.size() == before) {
                m_reading.add(uncoveredRow(m_judge, row, m_placement.key));
            }
        }
        return std::move(m_reading);
    }

private:
    bool hasNumberKey() const { return m_layout.list->columns.front().type != ListColumn::Type::Label; }

    std::optional<Number> numberIn(const Excerpt& cell) const {
        const PageFigure figure = m_judge.read(cell);
        return figure.kind == PageFigure::Kind::Number ? std::optional(figure.shown.value) : std::nullopt;
    }

    const ListRow* findListRow(const Excerpt& key) const {
        if (!m_layout.list) {
            return nullptr;
        }
        if (hasNumberKey()) {
            const auto number = numberIn(key);
            return number ? listRow(*m_layout.list, plainText(*number)) : nullptr;
        }
        // As in "Cards (Boss 5)", the name may be the part in brackets.
        for (const QString& name : {key.text(), key.text().section(u'(', 1), key.text().section(u'(', 0, 0)}) {
            if (const ListRow* row =
                    listRow(*m_layout.list, m_layout.aliases.value(nameKey(name), nameKey(name)))) {
                return row;
            }
        }
        return nullptr;
    }

    /// With the figure that stands beside the name, if one does.
    std::pair<const LayoutRow*, Excerpt> findLayoutRow(const Excerpt& key) const {
        if (const LayoutRow* row = m_layout.rowNamed(nameKey(key.text()))) {
            return {row, {}};
        }
        for (const LayoutRow& row : m_layout.rows) {
            for (const QString& name : row.targets.contains("key") ? row.names : QStringList()) {
                const Excerpt rest = key.text().startsWith(name, Qt::CaseInsensitive) ? key.mid(name.size())
                                     : key.text().endsWith(name, Qt::CaseInsensitive)
                                         ? key.mid(0, key.text().size() - name.size())
                                         : Excerpt();
                if (!rest.isEmpty() && !rest.text().front().isLetter() && !rest.text().startsWith(u'(') &&
                    !rest.text().back().isLetter() && (hasDigit(rest.text()) || rest.text().contains(u'%'))) {
                    return {&row, rest};
                }
            }
        }
        // As in "Forcer (tier 4)".
        return {m_layout.rowNamed(nameKey(key.text().section(u'(', 0, 0))), {}};
    }

    void readListRow(const Cells& row, const ListRow& listed) {
        for (const auto& [place, column] : m_placement.columns) {
            m_reading.add(m_judge.judge(cellAt(row, place),
                                        listClaim(*m_layout.list, listed, column->id, column->emptyIsUnlimited)));
            ++m_reading.recognised;
        }
    }

    /// A row such as "+3% damage" is one rung of a ladder: the input at which the key's rule gives that figure.
    std::optional<Number> rungOf(const Claim& keyClaim, const Excerpt& figure) const {
        const auto number = keyClaim.variables.size() == 1 ? numberIn(figure) : std::nullopt;
        const auto rung =
            std::ranges::find_if(*keyClaim.samples, [&](const Sample& sample) { return sample.value == number; });
        return rung == keyClaim.samples->end() ? std::nullopt : std::optional(rung->inputs.front());
    }

    void readLayoutRow(const Cells& row, const LayoutRow& known, const Excerpt& figure) {
        std::optional<Number> rung;
        if (!figure.isEmpty()) {
            const Claim claim = *m_judge.claims.of(known.targets["key"]);
            rung = rungOf(claim, figure);
            m_reading.add(rung ? std::nullopt : m_judge.judge(figure, claim));
        }
        for (const auto& [place, column] : m_placement.columns) {
            ++m_reading.recognised;
            if (const auto target = known.targets.constFind(column->id); target != known.targets.constEnd()) {
                const auto claim =
                    rung ? m_judge.claims.between(*target->rule, *rung, rung) : m_judge.claims.of(*target);
                m_reading.add(claim ? m_judge.judge(cellAt(row, place), *claim) : std::nullopt);
            }
        }
    }

    Json patchFrom(const Cells& row, const Excerpt& key) const {
        const auto number = hasNumberKey() ? numberIn(key) : std::nullopt;
        Json patch =
            Json::object().set(m_layout.list->columns.front().name, number ? plainText(*number) : key.text());
        for (const auto& [place, column] : m_placement.columns) {
            if (const auto value = numberIn(cellAt(row, place))) {
                patch.set(column->id, plainText(*value));
            }
        }
        return patch;
    }

    /// A row of the list that the page lacks, with just these figures: then it is the key that is wrong.
    const ListRow* movedRow(const Cells& row) const {
        const auto found = std::ranges::find_if(m_layout.list->rows, [&](const ListRow& listed) {
            return !m_present.contains(&listed) &&
                   std::ranges::all_of(m_placement.columns, [&](const auto& column) {
                       return m_judge.agrees(cellAt(row, column.first),
                                             listClaim(*m_layout.list, listed, column.second->id));
                   });
        });
        return found == m_layout.list->rows.end() ? nullptr : &*found;
    }

    /// A built-in row cannot go, so where the page has it later, it takes the figures of the row before it.
    Json movePatch(const ListRow& moved, Json patch, const Number& to) const {
        const Rule& list = *m_layout.list;
        const QString& key = list.columns.front().name;
        Json rows = Json::array().append(std::move(patch));
        const ListRow* earlier = nullptr;
        for (const ListRow& row : list.rows) {
            if (row.number(key) < moved.number(key) && (!earlier || row.number(key) > earlier->number(key))) {
                earlier = &row;
            }
        }
        if (to > moved.number(key)) {
            Json undone = rowPatch(list, moved);
            for (const ListColumn& column : std::span(list.columns).subspan(1)) {
                undone.set(column.name, plainText(earlier ? earlier->number(column.name).value_or(0) : 0));
            }
            rows.append(undone);
        }
        return rows;
    }

    void readNewRow(const Cells& row, const Excerpt& key) {
        const Rule& list = *m_layout.list;
        const Json patch = patchFrom(row, key);
        const auto number = hasNumberKey() ? numberIn(key) : std::nullopt;
        if (const ListRow* moved = number ? movedRow(row) : nullptr) {
            Claim claim = listClaim(list, *moved, list.columns.front().name);
            claim.adopt = [&](const PageValue&) { return movePatch(*moved, patch, *number); };
            m_reading.add(m_judge.judge(key, claim));
            ++m_reading.recognised;
            return;
        }
        Finding finding = uncoveredRow(m_judge, row, m_placement.key);
        const bool complete = std::ranges::all_of(
            list.columns, [&](const ListColumn& column) { return !column.required || patch.find(column.name); });
        if (complete && patch.members().size() > 1 && (number || !hasNumberKey())) {
            finding.subject = QString("%1: %2").arg(ruleText(list.name), finding.found);
            finding.remark = Text::tr("The rules have no such row yet.");
            finding.adoption = {list.id, Json::array().append(patch)};
        }
        m_reading.add(std::move(finding));
    }

    const FigureJudge& m_judge;
    const Placement& m_placement;
    const Layout& m_layout;
    std::span<const Cells> m_rows;
    QSet<const ListRow*> m_present;
    TableReading m_reading;
};

} // namespace

TableReading readNamedRows(const FigureJudge& judge, const Placement& placement, std::span<const Cells> rows) {
    return NamedRows(judge, placement, rows).read();
}

} // namespace tower
