#include "models/common/names.h"
#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/compare/name_tables.h"
#include "models/wiki/extract/setting.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// One cell of the table: what it says that a ship gets at the level of its heading.
struct AbilityCell {
    QString shipName;
    markup::Excerpt ability;
    size_t row = 0;
};

Terms thingsIn(const markup::Excerpt& cell) {
    return termsIn(cell.text()) & Vocabulary::builtIn().families[thingFamily];
}

class AbilityComparer {
public:
    explicit AbilityComparer(const NameTable& table)
        : m_table(table), m_list(table.comparer.book().rule("space.ship_abilities")) {}

    /// The heading's level is wrong if every ability under it has another one. Otherwise the odd ability is wrong.
    void compareLevel(const markup::Excerpt& heading, const std::vector<AbilityCell>& cells) const {
        const QStringView text = heading.text();
        const qsizetype digit =
            std::ranges::find_if(text, [](QChar letter) { return letter.isDigit(); }) - text.begin();
        std::vector<const ListRow*> listed;
        for (const AbilityCell& cell : cells) {
            if (const ListRow* row = rowOf(cell)) {
                listed.push_back(row);
            }
        }
        if (digit == text.size() || listed.empty()) {
            return;
        }
        const Mention written =
            m_table.mentionOf(heading.mid(digit, markup::numberLength(text, digit)), cells.front().row);
        const auto levelOf = [](const ListRow* row) { return row->number("level").value_or(0); };
        Number level = levelOf(listed.front());
        if (std::ranges::count(listed, level, levelOf) < std::ssize(listed)) {
            level = markup::readPageFigure(written.written, markup::Wording::builtIn(), written.mark).shown.value;
        }
        if (std::ranges::count(listed, level, levelOf) == 0) {
            return;
        }
        const auto claim = std::make_shared<const Claim>(
            plainClaim(m_list, fieldSubject(m_list, nameOf(*listed.front()), "level"), level));
        m_table.page.figures.push_back(
            {.mention = written, .comparison = m_table.comparer.compare(written, claim)});
        for (const AbilityCell& cell : cells) {
            compareCell(cell, level);
        }
    }

private:
    QString nameOf(const ListRow& listed) const {
        const ListRow* ability = listRow(m_list.book->rule("space.abilities"), nameKey(listed.labels["ability"]));
        return ability ? ability->labels["name"] : listed.labels["ability"];
    }

    static bool isOfShip(const ListRow& listed, const AbilityCell& cell) {
        return nameKey(listed.labels["ship"]) == nameKey(cell.shipName);
    }

    const ListRow* rowOf(const AbilityCell& cell) const {
        const auto found = std::ranges::find_if(m_list.rows, [&](const ListRow& listed) {
            return isOfShip(listed, cell) &&
                   (Vocabulary::builtIn().termsOfPhrase(nameOf(listed).toLower()) & thingsIn(cell.ability)).any();
        });
        return found == m_list.rows.end() ? nullptr : &*found;
    }

    void compareCell(const AbilityCell& cell, const Number& level) const {
        const auto ours = std::ranges::find_if(m_list.rows, [&](const ListRow& listed) {
            return isOfShip(listed, cell) && listed.number("level") == level;
        });
        if (ours == m_list.rows.end() || nameKey(cell.ability.text()).isEmpty()) {
            return;
        }
        // A name that we do not know may be another spelling.
        if (thingsIn(cell.ability).none()) {
            m_table.page.newEntries.push_back(
                {{m_table.index, static_cast<int>(cell.row), 0},
                 cell.ability,
                 cell.ability.text().toString(),
                 WikiPaneText::tr("We do not know this name. The rules have %1 here.").arg(nameOf(*ours))});
            return;
        }
        const QString place = cell.shipName + ", " + inputName("lvl") + u' ' + plainText(level);
        Claim claim = plainClaim(m_list, fieldSubject(m_list, place, "ability"), 0);
        claim.provenance = &ours->provenance;
        m_table.addName(cell.ability, cell.row, claim, nameOf(*ours), rowOf(cell) == &*ours);
    }

    const NameTable& m_table;
    const Rule& m_list;
};

} // namespace

bool compareAbilityTable(const NameTable& abilities) {
    // The game has a few ships and levels, so a larger table is something else.
    constexpr size_t longestSide = 30;
    const TablePart& part = abilities.table.part;
    const Cells& headings = part.headings.back();
    const auto isLevel = [](const markup::Excerpt& cell) { return markup::hasDigit(cell.text()); };
    if (part.rows.size() > longestSide || headings.size() > longestSide) {
        return false;
    }
    const auto nameIn = [](const markup::Excerpt& cell) { return cell.text().left(longestSentence).toString(); };
    const AbilityComparer comparer(abilities);
    const size_t before = abilities.page.figures.size();
    // The levels run across the top, or down the side.
    for (size_t column = 1; column < headings.size(); ++column) {
        if (!isLevel(headings[column])) {
            continue;
        }
        std::vector<AbilityCell> cells;
        cells.reserve(part.rows.size());
        for (size_t row = 0; row < part.rows.size(); ++row) {
            cells.push_back({nameIn(part.rows[row].front()), cellAt(part.rows[row], column), row});
        }
        comparer.compareLevel(headings[column], cells);
    }
    for (size_t row = 0; row < part.rows.size(); ++row) {
        std::vector<AbilityCell> cells;
        for (size_t column = 1; column < headings.size(); ++column) {
            const markup::Excerpt& cell = cellAt(part.rows[row], column);
            if (isLevel(part.rows[row].front()) && !cell.isEmpty() && cell.text().front().isLetter()) {
                cells.push_back({nameIn(headings[column]), cell, row});
            }
        }
        comparer.compareLevel(part.rows[row].front(), cells);
    }
    return abilities.page.figures.size() > before;
}

} // namespace tower::wiki
