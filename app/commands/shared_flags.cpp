#include "app/commands/shared_flags.h"

#include "models/common/random.h"
#include "models/common/text.h"
#include "models/profile/share_code.h"

namespace tower {

QList<Flag> playerFlags() {
    return {{"sword", "N", CommandText::tr("Your sword.")},
            {"armor", "N", CommandText::tr("Your armor, cheats included.")},
            {"hearts", "N", CommandText::tr("Your hearts, cheats included.")},
            {"impaler", {}, CommandText::tr("You have the Voidforged Impaler.")}};
}

adventure::Player readPlayer(const Arguments& arguments, const RulebookPtr& book,
                             const std::optional<adventure::Player>& known) {
    const int cap = compiled<adventure::EnemyRules>(book)->statCap;
    adventure::Player player = known.value_or(adventure::Player());
    const auto readStat = [&](const QString& flag, int& stat, int least) {
        if (!known || arguments.has(flag)) {
            stat = arguments.count(flag, least, cap);
        }
    };
    readStat("sword", player.sword, 0);
    readStat("armor", player.armor, 0);
    readStat("hearts", player.hearts, 1);
    player.impaler |= arguments.has("impaler");
    return player;
}

Flag profileFlag() {
    return {"profile", "FILE",
            CommandText::tr("Take the inputs from an exported profile, or a text with a share code. Other flags "
                            "override it.")};
}

std::optional<Profile> readProfile(const Arguments& arguments) {
    if (!arguments.has("profile")) {
        return std::nullopt;
    }
    const Arguments::File file = Arguments::fileAt(arguments.text("profile"), NamedProfile::maxFileBytes);
    return within(file.name, [&] {
        const QString text = decodeText(file.contents);
        const bool isJson = text.trimmed().startsWith(u'{');
        return (isJson ? NamedProfile::fromJson(Json::parse(file.contents)) : readShareCode(text)).profile;
    });
}

Table withAdvice(Table table, const Answer& answer) {
    const Answer card = answer.inOneNotation(NumberFormat());
    table.summary.push_back({"advice", CommandText::tr("Advice"), Label{card.sentence()}});
    table.summary.push_back({"advice_detail", CommandText::tr("In detail"), Label{card.detail}});
    return table;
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
