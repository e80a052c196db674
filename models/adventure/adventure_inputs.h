#pragma once

#include "models/formula/number.h"

#include <QStringList>

#include <array>

namespace tower::adventure {

/// The stats that a player has now, cheats included.
struct Player {
    int sword = 0;
    int armor = 0;
    int hearts = 0;
    bool impaler = false;
    int goldenHearts = 0;
    bool leechSword = false;

    bool operator==(const Player&) const = default;
};

enum class Cheat { Hearts, Armor, Key, Bombs };
inline constexpr std::array allCheats{Cheat::Hearts, Cheat::Armor, Cheat::Key, Cheat::Bombs};

/// Returns the names used in files and flags, in the order of the enum.
QStringList cheatIds();
QString cheatName(Cheat cheat);

/// A value for each cheat.
template <typename Value>
struct PerCheat {
    std::array<Value, allCheats.size()> values{};

    Value& operator[](Cheat cheat) { return values.at(static_cast<size_t>(cheat)); }
    const Value& operator[](Cheat cheat) const { return values.at(static_cast<size_t>(cheat)); }
    bool operator==(const PerCheat&) const = default;
};

struct CheatInputs {
    Cheat shown = Cheat::Hearts;
    PerCheat<int> owned;
    /// This is how many more levels the player wants. Those beyond the limit are ignored.
    PerCheat<int> more;
    Number tokens;

    bool operator==(const CheatInputs&) const = default;
};

struct RouteInputs {
    /// This is the upper limit of both roomsForGear and heartsPerRoom.
    static constexpr int mostPerRoom = 99;

    /// Without a target, the plan aims at the next unlock.
    bool hasTarget = false;
    bool targetIsUnlock = false;
    int target = 100;
    /// This is an Unlock::id, and applies when targetIsUnlock is set.
    QString unlock = "sword 50";
    /// While these are empty, the rulebook's assumptions apply. See RouteTerms for their meaning.
    std::optional<qint64> roomsForGear = {};
    std::optional<qint64> heartsPerRoom = {};
    bool fightsElites = false;

    bool operator==(const RouteInputs&) const = default;
};

/// The initial values are an example for a first start.
struct AdventureInputs {
    /// Its armor and hearts follow the cheats owned, and may lie out of range meanwhile. See player_edits.h.
    Player player{39, 30, 20, false};
    /// The table of enemies is at this distance, unless it `looksAtLimit`.
    int distance = 83;
    CheatInputs cheats{Cheat::Hearts, {{12, 0, 5, 3}}, {{10, 2, 10, 5}}, 2500};
    RouteInputs route = {};
    /// Whether the charts show only the distances around the safe distance.
    bool zoomsIn = true;
    bool looksAtLimit = true;
    bool hasLantern = false;
    bool hasEodArmor = false;
    int standsAt = 0;
    /// The player has followed a route to this distance, and has come back since.
    int beenAt = 0;

    bool operator==(const AdventureInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        // The real limits come from the rulebook and are checked on use. This one only rejects absurd files.
        constexpr qint64 largestStored = 9999;
        constexpr qint64 largestTotal = largestStored * largestStored;
        fields.count("enemies.sword", inputs.player.sword, 0, largestStored);
        fields.count("enemies.armor", inputs.player.armor, -largestTotal, largestTotal);
        fields.count("enemies.hearts", inputs.player.hearts, -largestTotal, largestTotal);
        fields.flag("enemies.impaler", inputs.player.impaler);
        fields.count("enemies.golden_hearts", inputs.player.goldenHearts, 0, largestStored);
        fields.flag("enemies.leech_sword", inputs.player.leechSword);
        fields.flag("enemies.lantern", inputs.hasLantern);
        fields.flag("enemies.eod_armor", inputs.hasEodArmor);
        fields.count("enemies.stands_at", inputs.standsAt, 0, largestStored);
        fields.count("enemies.been_at", inputs.beenAt, 0, largestStored);
        fields.flag("enemies.at_limit", inputs.looksAtLimit);
        fields.count("enemies.distance", inputs.distance, 0, largestStored);
        fields.choice("cheats.shown", inputs.cheats.shown, cheatIds());
        fields.amount("cheats.tokens", inputs.cheats.tokens);
        for (const Cheat cheat : allCheats) {
            const QString id = cheatIds().at(static_cast<int>(cheat));
            fields.count("cheats.owned." + id, inputs.cheats.owned[cheat], 0, largestStored);
            fields.count("cheats.more." + id, inputs.cheats.more[cheat], 0, largestStored);
        }
        fields.flag("cheats.plan.has_target", inputs.route.hasTarget);
        fields.count("cheats.plan.target", inputs.route.target, 0, largestStored);
        fields.flag("cheats.plan.target_is_unlock", inputs.route.targetIsUnlock);
        fields.text("cheats.plan.unlock", inputs.route.unlock);
        fields.count("cheats.plan.rooms_for_gear", inputs.route.roomsForGear, 1, RouteInputs::mostPerRoom);
        fields.count("cheats.plan.hearts_a_room", inputs.route.heartsPerRoom, 0, RouteInputs::mostPerRoom);
        fields.flag("cheats.plan.fights_elites", inputs.route.fightsElites);
        fields.flag("enemies.zoomed", inputs.zoomsIn);
    }
};

} // namespace tower::adventure
