#include "app/commands/command.h"
#include "app/commands/shared_flags.h"
#include "models/cavern/cavern.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/manor/manor_report.h"
#include "models/manor/manor_spreadsheet.h"
#include "models/report/escaping.h"

#include <QDir>

namespace tower {
namespace {

Table runManor(const Arguments& arguments, const RulebookPtr& book) {
    const int highest = book->rule("manor.level.most").count();
    const std::optional<Profile> profile = readProfile(arguments);
    manor::ManorInputs inputs = profile ? profile->manor : manor::ManorInputs();
    if (!profile || arguments.has("level")) {
        inputs.level = arguments.count("level", 0, highest);
    }
    const bool hasUpgrades = profile || arguments.has("table");
    if (!hasUpgrades) {
        arguments.refuse({"gold"}, CommandText::tr("It needs --table or --profile."));
    }
    QStringList ignored;
    if (arguments.has("table")) {
        const QString path = arguments.text("table");
        const manor::ImportedSpreadsheet imported = within(QDir::toNativeSeparators(path), [&] {
            return withSpreadsheetImported(
                book, inputs, decodeText(readFile(path, manor::maxSpreadsheetBytes, arguments.warn())));
        });
        inputs = imported.inputs;
        ignored = imported.ignoredColumns;
    }
    inputs.gold = arguments.has("gold") ? arguments.amount("gold") : 0;
    const auto estate = std::make_shared<const manor::Manor>(book, inputs);
    Table table{"manor", CommandText::tr("Manor")};
    if (hasUpgrades) {
        if (arguments.has("gold")) {
            table = orderTable(estate, estate->mostRanks(), false);
        } else if (estate->basket().ranks > 0) {
            table = orderTable(estate, estate->basket(), true);
        } else {
            table = upgradesTable(estate);
        }
    }
    table.summary.push_back({"level", CommandText::tr("Manor level"), estate->level()});
    table.summary.push_back({"labor_now", CommandText::tr("Labor Cost"), Number(estate->laborAt(estate->level()))});
    const int ranks = arguments.countOr("buy", 1, 0, highest);
    table.summary.push_back(
        {"labor_total", CommandText::tr("Labor for the next %n rank(s)", nullptr, ranks), estate->laborFor(ranks)});
    if (arguments.has("buy")) {
        table.verdictKeys += "labor_total";
    }
    if (!ignored.isEmpty()) {
        table.notes += CommandText::tr("Columns not read: %1.").arg(ignored.join(", "));
    }
    if (profile) {
        return withAdvice(std::move(table), upgradesReport(estate, NumberFormat()).answers.front());
    }
    return table;
}

Table runCavern(const Arguments& arguments, const RulebookPtr& book) {
    using cavern::Settings;
    const auto rules = compiled<cavern::CavernRules>(book);
    const Settings& usual = rules->usual;
    const Settings settings{readSeed(arguments),
                            arguments.countOr("width", usual.width, 1, Settings::widest),
                            arguments.countOr("height", usual.height, 1, Settings::deepest),
                            arguments.countOr("jitter", usual.jitter, 0, Settings::mostJitter),
                            arguments.countOr("density", usual.density, 0, Settings::mostDensity),
                            arguments.countOr("falloff", usual.falloff, Settings::leastFalloff, 100)};
    QMap<QString, QString> rooms;
    for (const QString& path : arguments.texts("room")) {
        rooms.insert(path, loadRoomFile(*rules, path, arguments.warn()).second);
    }
    return cavernTable(generate(rules, settings, roomTemplates(*rules, rooms)));
}

QString cavernAsText(const Table& table, const NumberFormat& /*format*/) {
    QString text;
    for (const Cell& row : table.columns.front().cells) {
        text += oneLineText(dataText(row)) + u'\n';
    }
    return text;
}

} // namespace

QList<Command> extrasCommands() {
    return {
        {"manor",
         CommandText::tr("Labor Costs and purchases in the Manor of Rogue Legacy 2."),
         {{"level", "N", CommandText::tr("The Manor's level, which is the sum of all ranks.")},
          {"buy", "N", CommandText::tr("The ranks to total the labor of; 1 by default.")},
          {"table", "FILE", CommandText::tr("Your upgrades as CSV. Lists them, or their basket if it has one.")},
          {"gold", "AMOUNT", CommandText::tr("With a table or a profile: the most ranks that this buys.")},
          profileFlag()},
         runManor,
         {},
         nullptr,
         notesLeftOut},
        {"cavern",
         CommandText::tr("Generate a layered cavern."),
         {seedFlag(),
          {"width", "N", CommandText::tr("In cells, up to %1.").arg(cavern::Settings::widest)},
          {"height", "N", CommandText::tr("In cells, up to %1.").arg(cavern::Settings::deepest)},
          {"jitter", "N", CommandText::tr("How many cells a tile may lie beyond its layer.")},
          {"density", "N", CommandText::tr("Single ore blocks in a thousand cells.")},
          {"falloff", "N", CommandText::tr("The percentage by which a cluster thins with each cell.")},
          Flag{"room", "FILE", CommandText::tr("A challenge room of your own. It can be given several times.")}
              .repeatable()},
         runCavern,
         {},
         cavernAsText,
         [](const Table& table, OutputFormat) { return table.notes.join(u' '); }}};
}

} // namespace tower
