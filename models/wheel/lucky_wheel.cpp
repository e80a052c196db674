#include "models/wheel/lucky_wheel.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower::wheel {
namespace {

/// Returns one segment of each reward, and more drawn by weight up to `count`, in shuffled order.
std::vector<const ListRow*> layoutOf(const Rule& rewards, int count, Random& random) {
    std::vector<const ListRow*> rows;
    std::vector<qint64> weights;
    for (const ListRow& row : rewards.rows) {
        rows.push_back(&row);
        weights.push_back(*row.count("weight"));
    }
    while (std::ssize(rows) < count && *std::max_element(weights.begin(), weights.end()) > 0) {
        rows.push_back(&rewards.rows[random.weighted(weights)]);
    }
    for (size_t index = rows.size() - 1; index > 0; --index) {
        std::swap(rows[index], rows[static_cast<size_t>(random.below(static_cast<int>(index) + 1))]);
    }
    return rows;
}

} // namespace

LuckyWheel::LuckyWheel(RulebookPtr book, const arcade::Wallet& wallet, qint64 wager)
    : m_book(std::move(book)), m_arcade(compiled<arcade::ArcadeRules>(m_book)), m_wager(wager),
      m_skills(wallet.skills) {
    const Rule& rewards = m_book->rule("wheel.rewards");
    const int spread = m_book->rule("wheel.amount_spread").count();
    Random random(static_cast<quint64>(wallet.wheelSeed));
    Number total;
    for (const ListRow* row : layoutOf(rewards, m_book->rule("wheel.segments").count(), random)) {
        const Number roll = Number(random.between(100 - spread, 100 + spread)) / 100;
        // A reward that has run out leaves the wheel.
        if (const auto prize = offer(*row, roll, wallet)) {
            const bool unique = prize->kind > arcade::Prize::Kind::Gems;
            const Number luck = arcade::wagerLuck(*m_book, *m_arcade, wager, m_skills, unique);
            m_segments.push_back({*prize, 0, *row->number("width"), unique ? luck : 1});
            total += m_segments.back().width * m_segments.back().luck;
        }
    }
    if (total.isZero()) {
        throw InputError(Cause::OutOfRange,
                         WheelText::tr("Rule wheel.rewards leaves the wheel with no segment of any width."));
    }
    for (WheelSegment& segment : m_segments) {
        segment.chance = segment.width * segment.luck / total;
    }
}

std::optional<arcade::Prize> LuckyWheel::offer(const ListRow& row, const Number& roll,
                                               const arcade::Wallet& wallet) const {
    constexpr arcade::ArcadeGame wheel = arcade::ArcadeGame::Wheel;
    const auto kind = static_cast<arcade::Prize::Kind>(
        arcade::choiceIn(m_book->rule("wheel.rewards"), row, "kind", arcade::prizeKindIds()));
    if (kind == arcade::Prize::Kind::Module) {
        return arcade::nextModule(*m_book, wheel, wallet.won);
    }
    if (kind == arcade::Prize::Kind::Card) {
        return m_arcade->hasCardsLeft(wheel, 0, wallet.won.cards) ? std::optional(arcade::Prize{wheel, kind, 1})
                                                                  : std::nullopt;
    }
    arcade::Prize prize =
        arcade::amountPrize(*m_book, *m_arcade, wheel, kind, *row.number("amount") * roll, m_wager, m_skills);
    if (kind == arcade::Prize::Kind::SkillPoints || kind == arcade::Prize::Kind::Artifact) {
        const Rule& limit = m_book->rule(kind == arcade::Prize::Kind::Artifact ? "wheel.artifact.limit"
                                                                               : "wheel.skill_points.limit");
        prize.amount = std::min(prize.amount, limit.whole() - wallet.won.total(wheel, kind));
    }
    return prize.amount > 0 ? std::optional(prize) : std::nullopt;
}

int LuckyWheel::segmentAt(double angle) const {
    int index = 0;
    Number end = m_segments[0].chance;
    while (index + 1 < std::ssize(m_segments) && end.toDouble() <= angle) {
        ++index;
        end += rowOf(m_segments, index).chance;
    }
    return index;
}

QString LuckyWheel::nameOf(const WheelSegment& segment) const {
    return segment.prize.kind == arcade::Prize::Kind::Card ? WheelText::tr("a card")
                                                           : m_arcade->describe(segment.prize);
}

arcade::Prize LuckyWheel::prizeAt(double angle, const arcade::Winnings& won, Random& random) const {
    const arcade::Prize& prize = rowOf(m_segments, segmentAt(angle)).prize;
    return prize.kind == arcade::Prize::Kind::Card
               ? m_arcade->drawCard(arcade::ArcadeGame::Wheel, 0, won.cards, random).value()
               : prize;
}

arcade::ExpectedReturn LuckyWheel::expectedReturn() const {
    arcade::ExpectedReturn expected;
    for (const WheelSegment& segment : m_segments) {
        expected.add(segment.prize, segment.chance);
    }
    return expected;
}

Table LuckyWheel::oddsTable() const {
    const auto wheel = std::make_shared<const LuckyWheel>(*this);
    Table table{"wheel-odds", WheelText::tr("Chances"), static_cast<int>(m_segments.size())};
    table.addCounter("segment", WheelText::tr("Segment"), 1);
    table.add(
        "chance", WheelText::tr("Chance"),
        [wheel](int row, Why why) -> Cell {
            const WheelSegment& segment = rowOf(wheel->m_segments, row);
            if (why && !segment.chance.isZero()) {
                why->push_back(wheel->m_book->rule("wheel.rewards").cite());
                if (segment.luck != 1) {
                    arcade::wagerLuck(*wheel->m_book, *wheel->m_arcade, wheel->m_wager, wheel->m_skills, true, why);
                }
                why->push_back(worked(WheelText::tr("The segment's share of the wheel"), "width * luck / all",
                                      {{"width", segment.width},
                                       {"luck", segment.luck},
                                       {"all", segment.width * segment.luck / segment.chance}}));
                why->back().remark =
                    WheelText::tr("The chance is this segment's width against that of the whole wheel.");
            }
            return segment.chance;
        },
        Unit::Share);
    table.add("reward", WheelText::tr("Reward"),
              [wheel](int row, Why) -> Cell { return Label{wheel->nameOf(rowOf(wheel->m_segments, row))}; });
    const arcade::ExpectedReturn expected = expectedReturn();
    table.summary = {{"expected_resources", WheelText::tr("Resources won on average"), expected.resources},
                     {"expected_tokens", WheelText::tr("Tokens won on average"), expected.tokens}};
    table.notes +=
        WheelText::tr("The kinds of reward and their limits are the wiki's. The chances and amounts are our own.");
    return table;
}

arcade::Wallet withWheelRefreshed(arcade::Wallet wallet) {
    if (!wallet.skills[arcade::Skill::FateForging]) {
        throw InputError(Cause::Unsupported, WheelText::tr("Refreshing the rewards takes the skill Fate Forging."));
    }
    wallet.wheelSeed = static_cast<qint64>(Random(static_cast<quint64>(wallet.wheelSeed)).next() >> 32);
    return wallet;
}

} // namespace tower::wheel
