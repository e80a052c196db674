// This file gives the columns of the rulebook's lists the titles that a player sees.
#include "models/common/text.h"
#include "models/rulebook/rule.h"

namespace tower {

QString ListColumn::title() const {
    static const QHash<QString, const char*> titles{
        {"ability", QT_TRANSLATE_NOOP("Text", "Ability")},
        {"amount", QT_TRANSLATE_NOOP("Text", "Amount")},
        {"armor", QT_TRANSLATE_NOOP("Text", "Armor")},
        {"bonus", QT_TRANSLATE_NOOP("Text", "Bonus in %")},
        {"cap", QT_TRANSLATE_NOOP("Text", "Highest level")},
        {"category", QT_TRANSLATE_NOOP("Text", "Category")},
        {"color", QT_TRANSLATE_NOOP("Text", "Colour")},
        {"cooldown", QT_TRANSLATE_NOOP("Text", "Cooldown in seconds")},
        {"damage", QT_TRANSLATE_NOOP("Text", "Damage")},
        {"distance", QT_TRANSLATE_NOOP("Text", "Distance")},
        {"effect", QT_TRANSLATE_NOOP("Text", "Effect")},
        {"experience", QT_TRANSLATE_NOOP("Text", "Experience")},
        {"favours", QT_TRANSLATE_NOOP("Text", "Favoured weapons")},
        {"from", QT_TRANSLATE_NOOP("Text", "Begins at")},
        {"game", QT_TRANSLATE_NOOP("Text", "Game")},
        {"hardness", QT_TRANSLATE_NOOP("Text", "Hardness")},
        {"health", QT_TRANSLATE_NOOP("Text", "Health")},
        {"id", QT_TRANSLATE_NOOP("Text", "Short name")},
        {"impact", QT_TRANSLATE_NOOP("Text", "Damage on impact")},
        {"increment", QT_TRANSLATE_NOOP("Text", "Levels for each item")},
        {"interval", QT_TRANSLATE_NOOP("Text", "Seconds between shots")},
        {"item", QT_TRANSLATE_NOOP("Text", "Soul Shop item")},
        {"kind", QT_TRANSLATE_NOOP("Text", "Kind")},
        {"layer", QT_TRANSLATE_NOOP("Text", "Layer")},
        {"least", QT_TRANSLATE_NOOP("Text", "At least")},
        {"level", QT_TRANSLATE_NOOP("Text", "Level")},
        {"limit", QT_TRANSLATE_NOOP("Text", "Limit")},
        {"lucky", QT_TRANSLATE_NOOP("Text", "Raised by luck")},
        {"most", QT_TRANSLATE_NOOP("Text", "At most")},
        {"name", QT_TRANSLATE_NOOP("Text", "Name")},
        {"pays", QT_TRANSLATE_NOOP("Text", "Pays in")},
        {"power", QT_TRANSLATE_NOOP("Text", "Special power")},
        {"price", QT_TRANSLATE_NOOP("Text", "Price")},
        {"radius", QT_TRANSLATE_NOOP("Text", "Radius")},
        {"range", QT_TRANSLATE_NOOP("Text", "Reach")},
        {"ranks", QT_TRANSLATE_NOOP("Text", "Ranks")},
        {"regeneration", QT_TRANSLATE_NOOP("Text", "Regeneration")},
        {"reward", QT_TRANSLATE_NOOP("Text", "Counts as a reward")},
        {"score", QT_TRANSLATE_NOOP("Text", "Score")},
        {"second", QT_TRANSLATE_NOOP("Text", "Second amount")},
        {"seconds", QT_TRANSLATE_NOOP("Text", "Duration in seconds")},
        {"shield", QT_TRANSLATE_NOOP("Text", "Shield")},
        {"ship", QT_TRANSLATE_NOOP("Text", "Ship")},
        {"shot_speed", QT_TRANSLATE_NOOP("Text", "Speed of shots")},
        {"shots", QT_TRANSLATE_NOOP("Text", "Shots")},
        {"size", QT_TRANSLATE_NOOP("Text", "Sphere size")},
        {"skill_points", QT_TRANSLATE_NOOP("Text", "Skill points")},
        {"speed", QT_TRANSLATE_NOOP("Text", "Speed")},
        {"spread", QT_TRANSLATE_NOOP("Text", "Spread")},
        {"style", QT_TRANSLATE_NOOP("Text", "Way of firing")},
        {"sword", QT_TRANSLATE_NOOP("Text", "Sword")},
        {"symbol", QT_TRANSLATE_NOOP("Text", "Symbol")},
        {"targets", QT_TRANSLATE_NOOP("Text", "Targets")},
        {"tier", QT_TRANSLATE_NOOP("Text", "Tier")},
        {"value", QT_TRANSLATE_NOOP("Text", "Value")},
        {"volleys", QT_TRANSLATE_NOOP("Text", "Volleys")},
        {"warning", QT_TRANSLATE_NOOP("Text", "Warning in seconds")},
        {"weight", QT_TRANSLATE_NOOP("Text", "Relative chance")},
        {"width", QT_TRANSLATE_NOOP("Text", "Width")},
    };
    const char* title = titles.value(name);
    return title ? Text::tr(title) : name;
}

} // namespace tower
