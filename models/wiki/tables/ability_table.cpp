#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/judging/subjects.h"
#include "models/wiki/tables/name_tables.h"

#include <algorithm>

namespace tower::wiki {
namespace {

class AbilityTable {
public:
    AbilityTable(const FigureJudge& judge, const TablePart& part)
        : m_judge(judge), m_part(part), m_list(judge.claims.book().rule("space.ship_abilities")) {}

    bool isOne() const {
        return !m_part.rows.empty() && std::ranges::any_of(m_part.headings.back(), [](const markup::Excerpt& cell) {
            return markup::hasDigit(cell.text());
        }) && std::ranges::any_of(m_part.rows.front(), [&](const markup::Excerpt& cell) {
            return rowFor(m_part.rows.front(), cell);
        });
    }

    /// The heading's level is wrong if every ability under it has another, and otherwise the odd ability is.
    void checkColumn(size_t column, Ledger& ledger) const {
        const markup::Excerpt& heading = cellAt(m_part.headings.back(), column);
        const QStringView text = heading.text();
        const qsizetype digit =
            std::ranges::find_if(text, [](QChar letter) { return letter.isDigit(); }) - text.begin();

        const markup::PageFigure written =
            digit < heading.text().size()
                ? m_judge.read(heading.mid(digit, markup::numberLength(heading.text(), digit)))
                : markup::PageFigure();
        std::vector<std::optional<Number>> levels;
        QString named;
        for (const Cells& row : m_part.rows) {
            if (const ListRow* listed = rowFor(row, cellAt(row, column))) {
                levels.push_back(listed->number("level"));
                named = named.isEmpty() ? nameOf(*listed) : named;
            }
        }
        if (written.kind != markup::PageFigure::Kind::Number || levels.empty()) {
            return;
        }
        const bool isShared = std::ranges::count(levels, levels.front()) == std::ssize(levels);
        const Number level = isShared ? levels.front().value_or(0) : written.shown.value;
        if (std::ranges::count(levels, level) == 0) {
            return;
        }
        ledger.add(*m_judge.judge(written, plainClaim(m_list, fieldSubject(m_list, named, "level"), level)));
        for (const Cells& row : m_part.rows) {
            checkCell(row, cellAt(row, column), level, ledger);
        }
    }

private:
    QString shipOf(const Cells& row) const { return nameKey(cellAt(row, 0).text()); }

    QString nameOf(const ListRow& listed) const {
        const ListRow* ability = listRow(m_list.book->rule("space.abilities"), nameKey(listed.labels["ability"]));
        return ability ? ability->labels["name"] : listed.labels["ability"];
    }

    const ListRow* rowFor(const Cells& row, const markup::Excerpt& cell) const {
        const Terms named = termsIn(cell, m_judge.vocabulary) & m_judge.vocabulary.families[thingFamily];
        const QString ship = named.any() ? shipOf(row) : QString();
        const auto found = std::ranges::find_if(m_list.rows, [&](const ListRow& listed) {
            return named.any() && nameKey(listed.labels["ship"]) == ship &&
                   (m_judge.vocabulary.phrases.value(nameOf(listed).toLower()).terms & named).any();
        });
        return found == m_list.rows.end() ? nullptr : &*found;
    }

    void checkCell(const Cells& row, const markup::Excerpt& cell, const Number& level, Ledger& ledger) const {
        const auto ours = std::ranges::find_if(m_list.rows, [&](const ListRow& listed) {
            return nameKey(listed.labels["ship"]) == shipOf(row) && listed.number("level") == level;
        });
        if (ours == m_list.rows.end() || m_judge.read(cell).kind == markup::PageFigure::Kind::Blank) {
            return;
        }
        // A name that we do not know may be another spelling.
        if ((termsIn(cell, m_judge.vocabulary) & m_judge.vocabulary.families[thingFamily]).none()) {
            ledger.add(m_judge.notCovered(
                cell, Text::tr("We do not know this name. The rules have %1 here.").arg(nameOf(*ours))));
            return;
        }
        Finding finding = nameFinding(m_judge, cell, rowFor(row, cell) == &*ours, nameOf(*ours));
        finding.ruleId = m_list.id;
        finding.subject = fieldSubject(
            m_list, cellAt(row, 0).text().toString() + ", " + inputName("lvl") + u' ' + plainText(level),
            "ability");
        finding.provenance = &ours->provenance;
        ledger.add(std::move(finding));
    }

    const FigureJudge& m_judge;
    const TablePart& m_part;
    const Rule& m_list;
};

} // namespace

bool checkAbilityTable(const FigureJudge& judge, const TablePart& part, const CellMeanings& meanings,
                       Ledger& ledger) {
    constexpr size_t mostRows = 30;
    if (part.headings.empty() || part.rows.size() > mostRows || meanings.columnCount() > mostRows) {
        return false;
    }
    // The levels may run down the side instead.
    std::vector<Cells> columns(meanings.columnCount());
    for (size_t column = 0; column < columns.size(); ++column) {
        columns[column].push_back(cellAt(part.headings.back(), column));
        for (const Cells& row : part.rows) {
            columns[column].push_back(cellAt(row, column));
        }
    }
    const size_t before = ledger.size();
    for (const TablePart& each : {part, TablePart{{}, {columns.front()}, std::span(columns).subspan(1)}}) {
        const AbilityTable table(judge, each);
        for (size_t column = 1, end = table.isOne() ? each.headings.back().size() : 0; column < end; ++column) {
            table.checkColumn(column, ledger);
        }
    }
    return ledger.size() > before;
}

} // namespace tower::wiki
