#include "models/wiki/tables/column_choice.h"

#include <algorithm>

namespace tower::wiki {
namespace {

bool usesKey(const CellMeanings::Row& row, Role key) {
    return std::ranges::any_of(row.cells, [&](const CellMeanings::Cell& cell) {
        const Match* best =
            cell.slot && !cell.key && !cell.slot->matches.empty() ? &cell.slot->matches.front() : nullptr;
        return best && best->evidence >= Evidence::Possible &&
               cell.figure.kind == markup::PageFigure::Kind::Number &&
               (best->fact->input == key || (key == Role::Rung && best->fact->countsRungs()));
    });
}

} // namespace

ColumnChoice::ColumnChoice(const FigureJudge& judge, CellMeanings& meanings, std::span<const Cells> rows)
    : m_judge(judge), m_hasTitle(!meanings.topic().title.isEmpty()),
      m_isUnderStrangeTitle(meanings.topic().isStrange) {
    constexpr size_t mostRows = 120;
    constexpr size_t mostCells = 2000;
    const size_t count =
        std::min({rows.size(), mostRows, 1 + mostCells / std::max<size_t>(1, meanings.columnCount())});
    m_rows.reserve(count);
    std::vector<Terms> places;
    bool countsLevels = false;
    bool startsAtZero = false;
    for (const Cells& cells : rows.first(count)) {
        const CellMeanings::Row& row = m_rows.emplace_back(meanings.read(cells));
        for (const CellMeanings::Cell& cell : row.cells) {
            if (!cell.slot || cell.slot->matches.empty() || !cell.slot->topic.excluding.isEmpty() ||
                (cell.key && usesKey(row, *cell.key))) {
                continue;
            }
            m_members[cell.slot.get()].emplace_back(&row, &cell);
            const auto& level = row.inputs[static_cast<size_t>(Role::Level)]
                                    ? row.inputs[static_cast<size_t>(Role::Level)]
                                    : cell.slot->topic.inputs[static_cast<size_t>(Role::Level)];
            countsLevels |= level.has_value();
            startsAtZero |= level && level->first.isZero();
            for (const Match& match : cell.slot->matches) {
                if (match.fact->place.any() && std::ranges::count(places, match.fact->place) == 0) {
                    places.push_back(match.fact->place);
                }
            }
        }
    }
    // A table is about one part of the game.
    m_best = tried(places.empty() ? Terms() : places.front(), {});
    for (size_t index = 1; index < places.size(); ++index) {
        if (Trial other = tried(places[index], {}); other.weight > m_best.weight) {
            m_best = std::move(other);
        }
    }
    // One figure that counts or rounds otherwise is a slip, and two are a habit.
    for (const Habit habit : {Habit{-1, false}, Habit{0, true}, Habit{-1, true}}) {
        const bool isWorthTrying = countsLevels && m_best.tally.differs > 0 && (!startsAtZero || habit.offset == 0);
        for (const Terms& place : isWorthTrying ? places : std::vector<Terms>()) {
            Trial other = tried(place, habit);
            const bool isRescue = !habit.roundsUp && !m_best.tally.mostlyAgrees();
            if (other.tally.mostlyAgrees() && other.tally.agrees >= m_best.tally.agrees + (isRescue ? 1 : 2)) {
                m_best = std::move(other);
            }
        }
    }
    const auto known = std::ranges::count_if(m_rows, [&](const CellMeanings::Row& row) {
        return std::ranges::any_of(
            row.cells, [&](const CellMeanings::Cell& cell) { return m_best.choices.contains(cell.slot.get()); });
    });
    m_isMostlyUnknown = m_best.tally.agrees == 0 && 2 * known < std::ssize(m_rows);
}

Inputs ColumnChoice::inputsFor(const CellMeanings::Row& row, const CellMeanings::Cell& cell, const Fact& fact) {
    Inputs inputs;
    for (size_t kind = 0; fact.input && kind < inputKinds; ++kind) {
        // A name such as "+3% damage" goes before a column, and that before a title.
        inputs.at(kind) = cell.key == static_cast<Role>(kind) ? std::nullopt
                          : row.topic.inputs.at(kind)         ? row.topic.inputs.at(kind)
                                                              : cell.slot->topic.inputs.at(kind);
    }
    return inputs;
}

std::optional<Finding> ColumnChoice::judge(const FigureJudge& judge, const CellMeanings::Row& row,
                                           const CellMeanings::Cell& cell, const Fact& fact, Habit habit) {
    const Inputs inputs = inputsFor(row, cell, fact);
    const bool hasHabits = fact.input && hasInputFor(fact, inputs) && habitsFor(fact, inputs).size() > 1;
    auto finding = judge.judge(cell.figure, fact, inputs, hasHabits ? habit : Habit());
    // A heading's "first 10 levels" ends one level before "at level 10" does.
    if (finding && finding->status == Status::Differs && fact.target.aspect == Target::Aspect::Total &&
        !row.topic.inputs[static_cast<size_t>(Role::Level)]) {
        auto other = judge.judge(cell.figure, fact, inputs, {-1 - habit.offset, habit.roundsUp});
        finding = other && other->gap < finding->gap ? std::move(other) : std::move(finding);
    }
    // Rows of one name, such as the three Golden Hearts, may each be any of its facts.
    for (const Match& match : finding && finding->status == Status::Differs && !fact.input && cell.slot->isNamed
                                  ? cell.slot->matches
                                  : std::span<const Match>()) {
        auto other = match.ties(cell.slot->matches.front()) && match.fact->group == fact.group
                         ? judge.judge(cell.figure, *match.fact, {})
                         : std::nullopt;
        if (other && std::pair(other->status, other->gap) < std::pair(finding->status, finding->gap)) {
            finding = std::move(other);
        }
    }
    return finding;
}

std::optional<ColumnChoice::Choice> ColumnChoice::choose(const Members& members, const Trial& trial) const {
    constexpr int mostTried = 12;
    std::optional<Choice> best;
    int triedFacts = 0;
    FigureJudge trialJudge = m_judge;
    trialJudge.isTrial = true;
    for (Match match : members.front().second->slot->matches) {
        if ((match.fact->place.any() && match.fact->place != trial.place) || match.fact->isWeak) {
            continue;
        }
        Tally tally;
        for (const auto& [row, cell] : members) {
            const auto finding = judge(trialJudge, *row, *cell, *match.fact, trial.habit);
            tally.agrees += finding && finding->status == Status::Agrees ? 1 : 0;
            tally.differs += finding && finding->status == Status::Differs ? 1 : 0;
        }
        // One figure of the rules cannot be meant by a whole column.
        if (!match.fact->input && members.size() > 1) {
            match.evidence = Evidence::Doubtful;
        }
        if (!best ||
            tally.agrees >= best->tally.agrees +
                                (match.ties(best->match) || best->match.evidence == Evidence::Doubtful ? 1 : 2)) {
            best = Choice{match, tally};
        }
        if (best->tally.agrees == std::ssize(members) || ++triedFacts == mostTried) {
            break;
        }
    }
    return best;
}

bool ColumnChoice::isAccepted(const Choice& choice, const Tally& table) const {
    constexpr int many = 3;
    const Tally& own = choice.tally;
    // Under a title that we do not understand, such a table is about something else.
    const bool mostlyDiffers = table.differs >= many && table.agrees < table.differs;
    switch (choice.match.evidence) {
    case Evidence::Named:
        return !m_isUnderStrangeTitle || !mostlyDiffers;
    case Evidence::Presumed:
        return !m_hasTitle || (!mostlyDiffers && (own.agrees > 0 || own.differs < many || table.mostlyAgrees()));
    case Evidence::Possible:
        return table.mostlyAgrees() &&
               (choice.match.lacksSubject ? own.mostlyAgrees() : own.agrees > 0 || own.differs < many);
    case Evidence::Doubtful:
        break;
    }
    return own.mostlyAgrees() && own.agrees + (table.mostlyAgrees() && own.differs == 0 ? 1 : 0) > 1;
}

/// Where two columns read as the same figure, as "Attack" and "Damage dealt" do, one that mostly differs is
/// something else.
void ColumnChoice::dropRivals(Trial& trial) const {
    const auto claimOf = [&](const auto& entry) {
        // A figure that does not vary cannot be meant by two rows either.
        const Fact* fact = entry.second.match.fact;
        return std::pair(fact, fact->input ? m_members.at(entry.first).front().first : nullptr);
    };
    std::map<std::pair<const Fact*, const CellMeanings::Row*>, int> claims;
    for (const auto& entry : trial.choices) {
        claims[claimOf(entry)] +=
            entry.first->topic.givenInputs().none() || !entry.second.match.fact->input ? 1 : 0;
    }
    std::erase_if(trial.choices, [&](const auto& entry) {
        return claims[claimOf(entry)] > 1 && entry.second.tally.differs > entry.second.tally.agrees;
    });
}

ColumnChoice::Trial ColumnChoice::tried(const Terms& place, Habit habit) const {
    Trial trial{place, habit};
    for (const auto& [slot, members] : m_members) {
        if (const auto choice = choose(members, trial)) {
            trial.choices.emplace(slot, *choice);
            if (choice->match.evidence > Evidence::Doubtful) {
                trial.tally.agrees += choice->tally.agrees;
                trial.tally.differs += choice->tally.differs;
            }
        }
    }
    std::erase_if(trial.choices, [&](const auto& entry) { return !isAccepted(entry.second, trial.tally); });
    dropRivals(trial);
    for (const auto& [slot, choice] : trial.choices) {
        trial.weight +=
            2 * choice.tally.agrees + (choice.match.evidence >= Evidence::Presumed ? choice.tally.differs + 1 : 0);
    }
    return trial;
}

const Fact* ColumnChoice::factFor(const CellMeanings::Cell& cell) const {
    if (const auto chosen = m_best.choices.find(cell.slot.get()); chosen != m_best.choices.end()) {
        return chosen->second.match.fact;
    }
    // Further down a long table, a new kind of row has only its words and the rows above to go by.
    const bool isNew = !m_members.contains(cell.slot.get()) && !cell.key && !cell.slot->matches.empty() &&
                       cell.slot->topic.excluding.isEmpty();
    if (!isNew) {
        return nullptr;
    }
    const Match& best = cell.slot->matches.front();
    const bool isKnownHere =
        !best.lacksSubject && best.evidence > Evidence::Doubtful &&
        std::ranges::any_of(m_best.choices, [&](const auto& entry) {
            return entry.first->column == cell.slot->column && entry.second.match.fact == best.fact;
        });
    return best.evidence == Evidence::Named || isKnownHere ? best.fact : nullptr;
}

} // namespace tower::wiki
