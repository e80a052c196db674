#include "models/adventure/game/narration.h"

#include "models/adventure/doorway.h"
#include "models/common/text.h"

namespace tower::adventure {
namespace {

/// Picks the sentence for the event's EnemyKind, and fills in the event's amount.
QString sentenceFor(const Event& event, const QStringList& sentences) {
    return sentences.at(static_cast<int>(event.enemy)).arg(event.amount);
}

QString elitesText(const Game& game, int elites) {
    const Hero& hero = game.state.hero;
    const FightCost cost = fightCost(*game.rules, game.state);
    QString text = AdventureText::tr("%n elite(s) here!", nullptr, elites) + u' ';
    if (cost) {
        text +=
            AdventureText::tr("This fight would cost %1, and you have %2.").arg(heartsText(*cost)).arg(hero.hearts);
    } else {
        text += AdventureText::tr("Your sword cannot hurt these enemies.");
    }
    if (cost != 0) {
        text += u' ' + AdventureText::tr("You can still step back out.");
    }
    return text;
}

QString lessonOf(const Game& game, Killer killer) {
    const GameState& state = game.state;
    if (killer == Killer::Bomb) {
        return AdventureText::tr("A blast reaches the four tiles beside the bomb, and armor does not stop it.");
    }
    if (killer == Killer::Mimic) {
        return AdventureText::tr("From distance %1, any chest may be a mimic, and it strikes first.")
            .arg(game.rules->enemies.mimicsFrom);
    }
    if (killer == Killer::Elite) {
        return state.drawn ? QString() : AdventureText::tr("You see elites as you enter, and can step back out.");
    }
    if (state.drawn || state.arrival.hearts == 0) {
        return {};
    }
    const FightCost cost = roomDamage(game.rules->enemies, state.hero.asPlayer(), state.distance);
    if (!cost) {
        return AdventureText::tr("Your sword cannot hurt these enemies.");
    }
    const QString lesson = *cost < state.arrival.hearts
                               ? AdventureText::tr("You came in with %1. Had you waited in the doorway and "
                                                   "struck first, its ordinary enemies would have cost %2.")
                               : AdventureText::tr("You came in with %1, and even from the doorway this room "
                                                   "costs %2. It takes better gear or more hearts.");
    return lesson.arg(heartsText(state.arrival.hearts)).arg(heartsText(*cost));
}

} // namespace

QString heartsText(qint64 hearts) {
    // Qt's plural forms take an int, and edited rules can give far larger costs.
    constexpr qint64 mostShown = 1'000'000;
    return AdventureText::tr("%n heart(s)", nullptr, static_cast<int>(std::min(hearts, mostShown)));
}

QString itemName(const GameRules& rules, Item item) {
    // The rulebook lists each Golden Heart under a name of its own.
    return item == Item::GoldenHeart ? AdventureText::tr("Golden Heart") : rules.itemRow(item).label("name");
}

QString lootKindName(LootKind kind) {
    return QStringList{
        AdventureText::tr("Tokens"),       AdventureText::tr("Resources"), AdventureText::tr("Gems"),
        AdventureText::tr("Skill points"), AdventureText::tr("Artifact"),  AdventureText::tr("Cards"),
        AdventureText::tr("Hearts"),       AdventureText::tr("Keys"),      AdventureText::tr("Bombs"),
        AdventureText::tr("Sword"),        AdventureText::tr("Armor"),     AdventureText::tr("Items")}
        .at(static_cast<int>(kind));
}

QString lootText(const GameRules& rules, const Loot& loot) {
    switch (loot.kind) {
    case LootKind::Hearts:
        return AdventureText::tr("%n heart(s)", nullptr, loot.amount);
    case LootKind::Keys:
        return AdventureText::tr("%n key(s)", nullptr, loot.amount);
    case LootKind::Bombs:
        return AdventureText::tr("%n bomb(s)", nullptr, loot.amount);
    case LootKind::Sword:
        return AdventureText::tr("+%1 sword").arg(loot.amount);
    case LootKind::Armor:
        return AdventureText::tr("+%1 armor").arg(loot.amount);
    case LootKind::Item:
        return itemName(rules, loot.item);
    default:
        return rules.arcade.describe(loot.prize.value());
    }
}

QString eventText(const Game& game, const Event& event) {
    using enum Event::Kind;
    const GameRules& rules = *game.rules;
    switch (event.kind) {
    case Entered:
        return event.amount == 0 ? AdventureText::tr("You are back in the start room.")
                                 : AdventureText::tr("You enter a room at distance %1.").arg(event.amount);
    case ElitesSeen:
        return elitesText(game, event.amount);
    case MimicWoke:
        return AdventureText::tr("That chest is a mimic!");
    // The board shows every strike, so only those that fail or hurt the hero are put in words.
    case Struck:
        return event.amount == 0 ? AdventureText::tr("The enemy's armor stops the blow.") : QString();
    case Hurt:
        return event.amount == 0 ? QString()
                                 : sentenceFor(event, {AdventureText::tr("An enemy hits you for %1 damage."),
                                                       AdventureText::tr("An elite hits you for %1 damage."),
                                                       AdventureText::tr("The mimic hits you for %1 damage.")});
    case BombPlaced:
        return AdventureText::tr("You place a bomb. It explodes in %n turn(s).", nullptr, event.amount);
    case Blast:
        return AdventureText::tr("A bomb explodes.");
    case Burnt:
        return AdventureText::tr("The blast hits you for %1 damage.").arg(event.amount);
    case RockBroken:
        return AdventureText::tr("A rock breaks.");
    case GateBroken:
        return AdventureText::tr("A gate breaks.");
    case GateOpened:
        return AdventureText::tr("You unlock the gate.");
    case Found:
        return event.loot.kind == LootKind::Item
                   ? AdventureText::tr("You find an item: %1. %2.")
                         .arg(lootText(rules, event.loot), rules.itemRow(event.loot.item).label("effect"))
                   : AdventureText::tr("You find %1.").arg(lootText(rules, event.loot));
    case Cleared:
        return AdventureText::tr("The room is cleared.");
    case Died:
        return AdventureText::tr("You have no hearts left.");
    case NeedsKey:
        return game.state.blastsGates() ? AdventureText::tr("This gate needs a key, or a bomb beside it.")
                                        : AdventureText::tr("This gate needs a key.");
    case NeedsBomb:
        return AdventureText::tr("Only a bomb beside it breaks this rock.");
    case NoBombs:
        return AdventureText::tr("You have no bombs.");
    case LeadsNowhere:
        return AdventureText::tr("This way leads nowhere.");
    case Killed:
    case ChestOpened:
        break;
    }
    return {};
}

QString doorText(const GameState& state, const std::optional<DoorOutlook>& door) {
    if (!door) {
        return AdventureText::tr("This way leads nowhere.");
    }
    QStringList parts{door->visited ? AdventureText::tr("To distance %1, where you have been.").arg(door->distance)
                                    : AdventureText::tr("To a new room at distance %1.").arg(door->distance)};
    if (!door->damage) {
        parts += AdventureText::tr("Your sword cannot hurt the enemies there.");
    } else if (*door->damage == 0) {
        parts += AdventureText::tr("It costs no hearts if you wait in the doorway.");
    } else {
        parts += AdventureText::tr("From the doorway it costs %1, and you have %2.")
                     .arg(heartsText(*door->damage))
                     .arg(state.hero.hearts);
    }
    if (door->deadly) {
        parts += AdventureText::tr("The door is open, but you would not survive.");
    } else if (door->eliteChance > 0) {
        parts += door->damageWithElites
                     ? AdventureText::tr("With elites it costs %1, but you can step back out.")
                           .arg(heartsText(*door->damageWithElites))
                     : AdventureText::tr("Your sword cannot hurt its elites, but you can step back out.");
    }
    return parts.join(u' ');
}

QString deathText(const Game& game) {
    const auto& blow = game.state.fatalBlow;
    if (!blow) {
        return AdventureText::tr("You have no hearts left.");
    }
    const QStringList causes{AdventureText::tr("An enemy hit you for %1 damage, when you had %2 left."),
                             AdventureText::tr("An elite hit you for %1 damage, when you had %2 left."),
                             AdventureText::tr("A mimic hit you for %1 damage, when you had %2 left."),
                             AdventureText::tr("Your own bomb hit you for %1 damage, when you had %2 left.")};
    return (causes.at(static_cast<int>(blow->killer)).arg(blow->damage).arg(heartsText(blow->hearts)) + u' ' +
            lessonOf(game, blow->killer))
        .trimmed();
}

} // namespace tower::adventure
