#include "models/common/names.h"
#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/compare/name_tables.h"
#include "models/wiki/extract/setting.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

/// The id of the game that the text names, as the list of cards spells it.
QString gameIn(QStringView text) {
    for (const PageToken& token : tokensOf(text)) {
        for (const char* game : {"wheel", "jumble", "adventure"}) {
            if ((token.terms & Vocabulary::builtIn().termsNamed(game)).any()) {
                return game;
            }
        }
    }
    return {};
}

class CardRow {
public:
    CardRow(const NameTable& table, size_t row, const markup::Excerpt& category, const markup::Excerpt& game)
        : m_table(table), m_row(row), m_list(table.comparer.book().rule("arcade.cards")),
          m_category(category.text().left(longestSentence).toString()), m_game(game) {
        for (const ListRow& card : m_list.rows) {
            if (nameKey(card.labels["category"]) == nameKey(m_category)) {
                m_cards.push_back(&card);
            }
        }
    }

    void compareGame() const {
        if (m_game.isEmpty() || m_cards.empty()) {
            return;
        }
        const QString ours = m_cards.front()->labels["game"];
        const QString theirs = gameIn(m_game.text());
        Claim claim = claimAbout("game");
        if (!theirs.isEmpty()) {
            Json rows = Json::array();
            for (const ListRow* card : m_cards) {
                rows.append(rowPatch(m_list, *card).set("game", theirs));
            }
            claim.adopt = [rows](const PageValue&) { return rows; };
        }
        const std::vector<ListRow>& games = m_list.book->rule("arcade.building.tiers").rows;
        const auto named =
            std::ranges::find(games, ours, [](const ListRow& game) { return gameIn(game.labels["name"]); });
        m_table.addName(m_game, m_row, claim, named == games.end() ? ours : named->labels["name"], theirs == ours);
    }

    void compareCards(const markup::Excerpt& cell) const {
        static const QRegularExpression item(R"((?:^|[,;&\n] ?(?:and )?| and )\K(?:(?! and )[^,;&\n])+)");
        std::vector<const ListRow*> missing = m_cards;
        std::vector<markup::Excerpt> added;
        for (const auto& match : item.globalMatch(cell.text().left(longestSentence).toString())) {
            const QString name = nameKey(match.captured());
            const auto isIt = [&](const ListRow* card) { return nameKey(card->labels["name"]) == name; };
            if (std::erase_if(missing, isIt) == 0 && !name.isEmpty()) {
                added.push_back(cell.mid(match.capturedStart(), match.capturedLength()));
            }
        }
        // One name in place of one other is that card, renamed or misspelt.
        if (missing.size() == 1 && added.size() == 1) {
            Claim claim = claimAbout("name");
            const Json renamed = rowPatch(m_list, *missing.front()).set("name", added.front().text().toString());
            claim.adopt = [renamed](const PageValue&) { return Json::array().append(renamed); };
            m_table.addName(added.front(), m_row, claim, missing.front()->labels["name"], false);
            return;
        }
        QStringList names;
        for (const ListRow* card : m_cards) {
            names += card->labels["name"];
        }
        if (!m_cards.empty() && !cell.isEmpty()) {
            m_table.addName(cell, m_row, claimAbout("name"), names.join(", "), missing.empty());
        }
        for (const markup::Excerpt& name : added) {
            m_table.page.newEntries.push_back(newCard(name));
        }
    }

private:
    Claim claimAbout(const QString& field) const {
        Claim claim = plainClaim(m_list, fieldSubject(m_list, m_cards.front()->label("category"), field), 0);
        claim.provenance = &m_cards.front()->provenance;
        return claim;
    }

    NewEntry newCard(const markup::Excerpt& written) const {
        const QString name = written.text().toString();
        NewEntry entry{{m_table.index, static_cast<int>(m_row), 0},
                       written,
                       QString("%1, %2: %3").arg(ruleText(m_list.name), m_category, name),
                       WikiPaneText::tr("The rules have no such row yet.")};
        if (const QString game = m_cards.empty() ? gameIn(m_game.text()) : m_cards.front()->labels["game"];
            !game.isEmpty()) {
            const Json card =
                Json::object()
                    .set("id", QString(nameKey(m_category) + u'.' + nameKey(name)))
                    .set("name", name)
                    .set("category", m_cards.empty() ? m_category : m_cards.front()->labels["category"])
                    .set("game", game);
            entry.adoption = Adoption{m_list.id, Json::array().append(card)};
        }
        return entry;
    }

    const NameTable& m_table;
    size_t m_row;
    const Rule& m_list;
    QString m_category;
    markup::Excerpt m_game;
    /// The cards that the rules have in this category.
    std::vector<const ListRow*> m_cards;
};

} // namespace

bool compareCardTable(const NameTable& cards) {
    const Vocabulary& vocabulary = Vocabulary::builtIn();
    const TablePart& part = cards.table.part;
    const Cells& headings = part.headings.back();
    // Beyond the last column, every cell is blank.
    const size_t none = std::numeric_limits<size_t>::max();
    size_t category = none;
    size_t names = none;
    size_t game = none;
    for (size_t column = 0; column < headings.size(); ++column) {
        const Terms heading = termsIn(headings[column].text());
        const QStringView first = cellAt(part.rows.front(), column).text();
        if (category == none && (heading & vocabulary.termsNamed("category")).any()) {
            category = column;
        } else if (names == none && (heading & vocabulary.termsNamed("card")).any() && !first.isEmpty() &&
                   first[0].isLetter()) {
            names = column;
        } else if (game == none && !gameIn(first).isEmpty()) {
            game = column;
        }
    }
    if (category == none || (names == none && game == none)) {
        return false;
    }
    for (size_t row = 0; row < part.rows.size(); ++row) {
        Progress::checkCurrent();
        if (const Cells& cells = part.rows[row]; !cellAt(cells, category).isEmpty()) {
            const CardRow compared(cards, row, cellAt(cells, category), cellAt(cells, game));
            compared.compareCards(cellAt(cells, names));
            compared.compareGame();
        }
    }
    return true;
}

} // namespace tower::wiki
