#include "app/commands/shared_flags.h"

#include "models/common/random.h"
#include "models/common/text.h"

namespace tower {

QList<Flag> playerFlags() {
    return {{"sword", "N", CommandText::tr("Your sword.")},
            {"armor", "N", CommandText::tr("Your armor, cheats included.")},
            {"hearts", "N", CommandText::tr("Your hearts, cheats included.")},
            {"impaler", {}, CommandText::tr("You have the Voidforged Impaler.")}};
}

adventure::Player readPlayer(const Arguments& arguments, const RulebookPtr& book) {
    const int cap = compiled<adventure::EnemyRules>(book)->statCap;
    return {arguments.count("sword", 0, cap), arguments.count("armor", 0, cap), arguments.count("hearts", 1, cap),
            arguments.has("impaler")};
}

Flag elitesFlag() {
    return {"elites", "avoid|fight",
            CommandText::tr("Step back from elites (the default), or fight them in every room.")};
}

bool readFightsElites(const Arguments& arguments) {
    return arguments.choice<bool>("elites", {"avoid", "fight"}, false);
}

Flag seedFlag() {
    return {"seed", "N", CommandText::tr("The same seed gives the same result everywhere.")};
}

qint64 readSeed(const Arguments& arguments) {
    return arguments.read("seed", [](const QString& text) { return readCount(text, 0, largestSeed); });
}

} // namespace tower
