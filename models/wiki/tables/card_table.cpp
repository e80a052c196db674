#include "models/common/text.h"
#include "models/wiki/judging/subjects.h"
#include "models/wiki/tables/name_tables.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

class CardRow {
public:
    CardRow(const FigureJudge& judge, const Rule& list, const markup::Excerpt& category,
            const markup::Excerpt& game, Ledger& ledger)
        : m_judge(judge), m_list(list), m_category(category.text().left(100).toString()), m_game(game),
          m_ledger(ledger) {
        for (const ListRow& card : m_list.rows) {
            if (nameKey(card.labels["category"]) == nameKey(m_category)) {
                m_cards.push_back(&card);
            }
        }
    }

    bool isKnown() const { return !m_cards.empty(); }

    void checkGame() const {
        if (m_game.isEmpty() || !isKnown()) {
            return;
        }
        const QString ours = m_cards.front()->labels["game"];
        const QString theirs = gameIn(m_game.text());
        const std::vector<ListRow>& games = m_list.book->rule("arcade.building.tiers").rows;
        const auto named =
            std::ranges::find(games, ours, [&](const ListRow& game) { return gameIn(game.labels["name"]); });
        Finding finding =
            findingFor(m_game, theirs == ours, "game", named == games.end() ? ours : named->labels["name"]);
        if (!theirs.isEmpty() && theirs != ours) {
            Json rows = Json::array();
            for (const ListRow* card : m_cards) {
                rows.append(rowPatch(m_list, *card).set("game", theirs));
            }
            finding.adoption = adoptionOf(rows);
        }
        m_ledger.add(std::move(finding));
    }

    void checkCards(const markup::Excerpt& cell) const {
        static const QRegularExpression item(R"((?:^|[,;&\n] ?(?:and )?| and )\K(?:(?! and )[^,;&\n])+)");
        std::vector<const ListRow*> missing = m_cards;
        std::vector<markup::Excerpt> added;
        for (const auto& match : item.globalMatch(cell.text().left(longestSentence).toString())) {
            const QString name = nameKey(match.captured());
            if (std::erase_if(missing,
                              [&](const ListRow* card) { return nameKey(card->labels["name"]) == name; }) == 0 &&
                !name.isEmpty()) {
                added.push_back(cell.mid(match.capturedStart(), match.capturedLength()));
            }
        }
        if (missing.size() == 1 && added.size() == 1) {
            Finding renamed = findingFor(added.front(), false, "name", missing.front()->labels["name"]);
            renamed.adoption =
                adoptionOf(Json::array().append(rowPatch(m_list, *missing.front()).set("name", renamed.found)));
            m_ledger.add(std::move(renamed));
            return;
        }
        QStringList names;
        for (const ListRow* card : m_cards) {
            names += card->labels["name"];
        }
        if (isKnown() && !cell.isEmpty()) {
            m_ledger.add(findingFor(cell, missing.empty(), "name", names.join(", ")));
        }
        for (const markup::Excerpt& name : added) {
            m_ledger.add(newCard(name));
        }
    }

private:
    /// The terms for the games are the list's labels for them.
    QString gameIn(QStringView text) const {
        for (const PageToken& token : tokensOf(text, m_judge.vocabulary)) {
            for (const char* game : {"wheel", "jumble", "adventure"}) {
                if (token.terms[m_judge.vocabulary.termsByName[game]]) {
                    return game;
                }
            }
        }
        return {};
    }

    std::shared_ptr<const Adoption> adoptionOf(const Json& rows) const {
        return std::make_shared<const Adoption>(Adoption{m_list.id, rows});
    }

    Finding findingFor(const markup::Excerpt& cell, bool agrees, const QString& field,
                       const QString& expected) const {
        Finding finding = nameFinding(m_judge, cell, agrees, expected);
        finding.ruleId = m_list.id;
        finding.subject = fieldSubject(m_list, m_cards.front()->label("category"), field);
        finding.provenance = &m_cards.front()->provenance;
        return finding;
    }

    Finding newCard(const markup::Excerpt& name) const {
        Finding finding = m_judge.notCovered(name, Text::tr("The rules have no such row yet."));
        finding.subject = QString("%1, %2: %3").arg(ruleText(m_list.name), m_category, finding.found);
        if (const QString game = isKnown() ? m_cards.front()->labels["game"] : gameIn(m_game.text());
            !game.isEmpty()) {
            finding.adoption = adoptionOf(Json::array().append(
                Json::object()
                    .set("id", QString(nameKey(m_category) + u'.' + nameKey(finding.found)))
                    .set("name", finding.found)
                    .set("category", isKnown() ? m_cards.front()->labels["category"] : m_category)
                    .set("game", game)));
        }
        return finding;
    }

    const FigureJudge& m_judge;
    const Rule& m_list;
    QString m_category;
    markup::Excerpt m_game;
    Ledger& m_ledger;
    std::vector<const ListRow*> m_cards;
};

} // namespace

Finding nameFinding(const FigureJudge& judge, const markup::Excerpt& cell, bool agrees, const QString& expected) {
    Finding finding = judge.findingAt(cell, cell.text().contains(u'?') ? Status::Uncertain
                                            : agrees                   ? Status::Agrees
                                                                       : Status::Differs);
    finding.expected = expected;
    if (!agrees) {
        finding.correction = cell.replacedBy(expected);
    }
    return finding;
}

Terms termsIn(const markup::Excerpt& text, const Vocabulary& vocabulary) {
    Terms terms;
    for (const PageToken& token : tokensOf(text.text(), vocabulary)) {
        terms |= token.terms;
    }
    return terms;
}

bool checkCardTable(const FigureJudge& judge, const TablePart& part, const CellMeanings& meanings, Ledger& ledger) {
    const auto columnWhere = [&](const auto& holds) {
        size_t column = 0;
        while (column < meanings.columnCount() && !holds(column)) {
            ++column;
        }
        return column;
    };
    const auto isHeaded = [&](size_t column, const char* term) {
        return meanings.termsOf(column)[judge.vocabulary.termsByName[term]];
    };
    const auto holdsWords = [&](size_t column) {
        return judge.read(cellAt(part.rows.front(), column)).kind == markup::PageFigure::Kind::Expression;
    };
    const size_t category = columnWhere([&](size_t column) { return isHeaded(column, "category"); });
    if (category == meanings.columnCount()) {
        return false;
    }
    const size_t cards = columnWhere(
        [&](size_t column) { return column != category && isHeaded(column, "card") && holdsWords(column); });
    const size_t game = columnWhere([&](size_t column) {
        return column != category && column != cards &&
               (termsIn(cellAt(part.rows.front(), column), judge.vocabulary) &
                judge.vocabulary.families[placeFamily] & ~termOf(Role::Foreign))
                   .any();
    });
    if (cards == meanings.columnCount() && game == meanings.columnCount()) {
        return false;
    }
    const Rule& list = judge.claims.book().rule("arcade.cards");
    for (const Cells& row : part.rows) {
        const size_t before = ledger.size();
        if (!cellAt(row, category).isEmpty()) {
            const CardRow checked(judge, list, cellAt(row, category), cellAt(row, game), ledger);
            checked.checkCards(cellAt(row, cards));
            checked.checkGame();
        }
        if (ledger.size() == before) {
            ledger.add(judge.notCovered(*std::ranges::find_if_not(row, &markup::Excerpt::isEmpty),
                                        Text::tr("No rule covers this row.")));
        }
    }
    return true;
}

} // namespace tower::wiki
