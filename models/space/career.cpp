#include "models/space/career.h"

#include "models/arcade/wagers.h"
#include "models/common/text.h"
#include "models/storage/fields.h"

#include <algorithm>

namespace tower::space {
namespace {

template <typename Fields, typename AnyScore>
void visitScore(Fields& fields, AnyScore& score) {
    constexpr qint64 largestCount = 1'000'000;
    fields.count("score", score.score, 0, std::numeric_limits<qint64>::max());
    fields.count("seconds", score.seconds, 0, largestCount);
    fields.count("level", score.level, 0, largestCount);
    fields.flag("won", score.won);
    fields.count("seed", score.seed, 0, largestSeed);
    fields.text("ship", score.ship);
    fields.text("weapon", score.weapon);
    fields.text("pilot", score.pilot);
}

constexpr auto visitCareer = [](auto& fields, auto& career) {
    fields.counts("unlocked", career.unlocked, 1);
    fields.text("hangar.ship", career.ship);
    fields.text("hangar.weapon", career.weapon);
    fields.text("hangar.pilot", career.pilot);
    fields.flag("autofire", career.autofire);
    fields.list("scores", career.scores, [](auto& each, auto& score) { visitScore(each, score); });
    fields.list("history", career.history, [](auto& each, auto& flight) {
        each.text("day", flight.day);
        each.choice("mode", flight.mode, {"full", "short", "boss"});
        each.choice("outcome", flight.outcome, {"flying", "won", "destroyed", "boss_escaped", "given_up"});
        visitScore(each, flight.result);
    });
};

template <typename Entry>
QString nameFor(const std::vector<Entry>& entries, const QString& id) {
    const auto index = static_cast<int>(idsOf(entries).indexOf(id));
    return index < 0 ? id : rowOf(entries, index).name();
}

void addResultColumns(Table& table, const SpaceRules& rules, const std::vector<HighScore>& scores) {
    std::vector<WeaponRule> weapons;
    for (const ShipRule& ship : rules.ships) {
        weapons.insert(weapons.end(), ship.weapons.begin(), ship.weapons.end());
    }
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, scores, cellOf);
    };
    using Score = const HighScore&;
    add("score", SpaceText::tr("Score"), [](Score score) { return score.score; });
    add("time", SpaceText::tr("Time"), [](Score score) { return Label{clockText(score.seconds)}; });
    add("level", SpaceText::tr("Level"), [](Score score) { return qint64(score.level); });
    add("ship", SpaceText::tr("Ship"),
        [&](Score score) { return Label{nameFor(rules.ships, score.ship), score.ship}; });
    add("weapon", SpaceText::tr("Weapon"),
        [&](Score score) { return Label{nameFor(weapons, score.weapon), score.weapon}; });
    add("pilot", SpaceText::tr("Pilot"),
        [&](Score score) { return Label{nameFor(rules.pilots, score.pilot), score.pilot}; });
    add("seed", SpaceText::tr("Seed"), [](Score score) { return Label{QString::number(score.seed)}; });
}

} // namespace

const PastFlight* Career::bestOf(Mode mode) const {
    const PastFlight* best = nullptr;
    for (const PastFlight& flight : history) {
        if (flight.mode == mode && flight.result.score > 0 &&
            (!best || flight.result.score >= best->result.score)) {
            best = &flight;
        }
    }
    return best;
}

Loadout Career::loadout(const SpaceRules& rules) const {
    const auto chosen = [this](const auto& entries, const QString& id) {
        const auto index = static_cast<int>(idsOf(entries).indexOf(id));
        return index > 0 && owns(entries, index) ? index : 0;
    };
    const int hull = chosen(rules.ships, ship);
    return {hull, chosen(rowOf(rules.ships, hull).weapons, weapon), chosen(rules.pilots, pilot)};
}

Json Career::toJson() const {
    return documentOf(*this, visitCareer);
}

Career Career::fromJson(const Json& document) {
    return readDocument<Career>(document, visitCareer);
}

void payEntry(const SpaceRules& rules, arcade::Wallet& wallet) {
    const Number price = rules.book.rule("space.entry")();
    if (wallet.resources < price) {
        throw InputError(Cause::OutOfRange,
                         SpaceText::tr("A run costs %1 resources, and you have %2. Collect more for free.")
                             .arg(stepText(price), stepText(wallet.resources)));
    }
    wallet.resources -= price;
}

void buyUnlock(const NamedRow& part, Career& career, arcade::Wallet& wallet) {
    if (wallet.tokens < part.price()) {
        throw InputError(Cause::OutOfRange,
                         SpaceText::tr("%1 costs %2 tokens, and you have %3.")
                             .arg(part.name(), stepText(part.price()), stepText(wallet.tokens.floor())));
    }
    wallet.tokens -= part.price();
    career.unlocked[part.id()] = 1;
}

Settlement settle(const Flight& flight, Career& career, arcade::Wallet& wallet, QDate day) {
    const SpaceRules& rules = *flight.rules;
    const Rulebook& book = rules.book;
    const bool won = flight.outcome == Flight::Outcome::Won;
    const HighScore score{flight.score,
                          flight.seconds(),
                          flight.level,
                          won,
                          flight.seed,
                          rules.shipOf(flight.loadout).id(),
                          rules.weaponOf(flight.loadout).id(),
                          rules.pilotOf(flight.loadout).id()};
    career.history.insert(career.history.begin(), {day.toString(Qt::ISODate), flight.mode, flight.outcome, score});
    for (size_t index = career.history.size() - 1; career.history.size() > Career::keptFlights; --index) {
        const PastFlight& old = career.history[index];
        if (old.mode == Mode::Full || &old != career.bestOf(old.mode)) {
            career.history.erase(career.history.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
    Settlement result;
    if (flight.mode != Mode::Full) {
        result.rank = career.bestOf(flight.mode) == career.history.data() ? std::optional(1) : std::nullopt;
        return result;
    }
    const int minutes = std::min(flight.step, rules.bossStep) / stepsPerSecond / 60;
    result.tokens = arcade::ArcadeRules(book).tokensWon(
        book.rule("space.tokens.minute")() * minutes + (won ? book.rule("space.tokens.win")() : 0), wallet.skills);
    wallet.add({arcade::ArcadeGame::Space, arcade::Prize::Kind::Tokens, result.tokens});
    if (won) {
        const auto unlockAfter = [&](const auto& entries, int flown) {
            if (flown + 1 < std::ssize(entries) && !career.owns(entries, flown + 1)) {
                career.unlocked[rowOf(entries, flown + 1).id()] = 1;
                result.unlockedNames += rowOf(entries, flown + 1).name();
            }
        };
        unlockAfter(rules.ships, flight.loadout.ship);
        unlockAfter(rules.shipOf(flight.loadout).weapons, flight.loadout.weapon);
        unlockAfter(rules.pilots, flight.loadout.pilot);
        result.module =
            flight.lostHealth ? std::nullopt : arcade::nextModule(book, arcade::ArcadeGame::Space, wallet.won);
    }
    if (result.module) {
        wallet.add(*result.module);
    }
    const auto place =
        std::ranges::find_if(career.scores, [&](const HighScore& each) { return each.score < flight.score; });
    if (const auto better = static_cast<size_t>(place - career.scores.begin());
        flight.score > 0 && better < Career::keptScores) {
        result.rank = static_cast<int>(better) + 1;
        career.scores.insert(place, score);
        career.scores.resize(std::min(career.scores.size(), Career::keptScores));
    }
    return result;
}

QString clockText(int seconds) {
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QStringList modeNames() {
    return {SpaceText::tr("Full run"), SpaceText::tr("Short run"), SpaceText::tr("Boss practice")};
}

QString outcomeText(Flight::Outcome outcome) {
    return QStringList{{},
                       SpaceText::tr("The boss is beaten"),
                       SpaceText::tr("Your ship is lost"),
                       SpaceText::tr("The boss escaped"),
                       SpaceText::tr("Run given up")}
        .at(static_cast<int>(outcome));
}

std::vector<PastFlight> listedFlights(const Career& career) {
    std::vector<PastFlight> best;
    std::vector<PastFlight> others = career.history;
    for (const HighScore& score : career.scores) {
        const auto flight = std::ranges::find_if(
            others, [&](const PastFlight& each) { return each.mode == Mode::Full && each.result == score; });
        // A high score may be older than the history, and then has no day.
        best.push_back(flight == others.end() ? PastFlight{{}, Mode::Full, {}, score} : *flight);
        if (flight != others.end()) {
            others.erase(flight);
        }
    }
    best.insert(best.end(), others.begin(), others.end());
    return best;
}

Table flightsTable(const SpaceRules& rules, const Career& career) {
    const std::vector<PastFlight> flights = listedFlights(career);
    Table table{"space-runs", SpaceText::tr("Your runs"), static_cast<int>(flights.size())};
    table.addPlain("rank", SpaceText::tr("Rank"), table.allRows(), [&](int row) {
        return row < std::ssize(career.scores) ? Cell(qint64(row) + 1) : Cell(Missing{});
    });
    table.addPlain("day", SpaceText::tr("Day"), flights,
                   [](const PastFlight& flight) { return Label{flight.day}; });
    table.addPlain("mode", SpaceText::tr("Kind of run"), flights,
                   [](const PastFlight& flight) { return Label{modeNames().at(static_cast<int>(flight.mode))}; });
    std::vector<HighScore> results;
    std::ranges::transform(flights, std::back_inserter(results), &PastFlight::result);
    table.addPlain("won", SpaceText::tr("Boss beaten"), results, &HighScore::won);
    addResultColumns(table, rules, results);
    return table;
}

} // namespace tower::space
