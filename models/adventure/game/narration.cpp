#include "models/adventure/game/narration.h"

#include "models/common/text.h"

namespace tower {

QString itemName(const GameRules& rules, Item item) {
    // The rulebook lists each Golden Heart under a name of its own.
    return item == Item::GoldenHeart ? Text::tr("Golden Heart") : rules.itemRow(item).label("name");
}

QString lootKindName(LootKind kind) {
    return QStringList{Text::tr("Tokens"),   Text::tr("Resources"), Text::tr("Gems"),   Text::tr("Skill points"),
                       Text::tr("Artifact"), Text::tr("Cards"),     Text::tr("Hearts"), Text::tr("Keys"),
                       Text::tr("Bombs"),    Text::tr("Sword"),     Text::tr("Armor"),  Text::tr("Items")}
        .at(static_cast<int>(kind));
}

QString lootText(const GameRules& rules, const Loot& loot) {
    switch (loot.kind) {
    case LootKind::Hearts:
        return Text::tr("%n heart(s)", nullptr, loot.amount);
    case LootKind::Keys:
        return Text::tr("%n key(s)", nullptr, loot.amount);
    case LootKind::Bombs:
        return Text::tr("%n bomb(s)", nullptr, loot.amount);
    case LootKind::Sword:
        return Text::tr("+%1 sword").arg(loot.amount);
    case LootKind::Armor:
        return Text::tr("+%1 armor").arg(loot.amount);
    case LootKind::Item:
        return itemName(rules, loot.item);
    default:
        return rules.arcade.describe(loot.prize.value());
    }
}

QString eventText(const GameRules& rules, const Event& event) {
    using enum Event::Kind;
    switch (event.kind) {
    case Entered:
        return event.amount == 0 ? Text::tr("You are back in the start room.")
                                 : Text::tr("You enter a room at distance %1.").arg(event.amount);
    case Struck:
        return event.amount == 0 ? Text::tr("The enemy's armor stops the blow.")
                                 : Text::tr("An enemy takes %1 damage.").arg(event.amount);
    case Killed:
        return Text::tr("An enemy takes %1 damage and falls.").arg(event.amount);
    case Hurt:
        return event.amount == 0 ? Text::tr("Your armor stops an enemy's blow.")
                                 : Text::tr("An enemy hits you for %1.").arg(event.amount);
    case BombPlaced:
        return Text::tr("You place a bomb. It explodes in %n turn(s).", nullptr, event.amount);
    case Blast:
        return Text::tr("A bomb explodes.");
    case Burnt:
        return Text::tr("The blast hits you for %1.").arg(event.amount);
    case RockBroken:
        return Text::tr("A rock breaks.");
    case GateOpened:
        return Text::tr("You unlock the gate.");
    case Found:
        return event.loot.kind == LootKind::Item
                   ? Text::tr("You find an item: %1. %2.")
                         .arg(lootText(rules, event.loot), rules.itemRow(event.loot.item).label("effect"))
                   : Text::tr("You find %1.").arg(lootText(rules, event.loot));
    case Cleared:
        return Text::tr("The room is cleared.");
    case Died:
        return Text::tr("You have no hearts left.");
    case NeedsKey:
        return Text::tr("This gate needs a key.");
    case NeedsBomb:
        return Text::tr("Only a bomb beside it breaks this rock.");
    case NoBombs:
        return Text::tr("You have no bombs.");
    case LeadsNowhere:
        return Text::tr("This way leads nowhere.");
    case ChestOpened:
        break;
    }
    return {};
}

} // namespace tower
