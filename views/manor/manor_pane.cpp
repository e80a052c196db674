#include "views/manor/manor_pane.h"

#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/manor/manor_edits.h"
#include "models/manor/manor_report.h"
#include "models/manor/manor_spreadsheet.h"
#include "models/report/writers.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"
#include "views/style/buttons.h"

#include <QFileDialog>

namespace tower::manor {
namespace {

using ReportOf = Report (*)(const ManorPtr&, const NumberFormat&);

/// `orderOf` gives what Apply buys.
Sheet* manorSheet(const Planning& planning, ReportOf reportOf, Order (Manor::*orderOf)() const = nullptr) {
    auto* sheet = new Sheet(planning, [=](const ReportInputs& in, Progress&) {
        const auto manor = std::make_shared<const Manor>(in.book, in.profile.manor);
        SheetResult result(reportOf(manor, in.format));
        Profile after = in.profile;
        if (orderOf) {
            const Order order = (*manor.*orderOf)();
            after.manor = manor->after(order);
        }
        if (after != in.profile) {
            result.offer(
                result.report.answers.back().id,
                {ManorText::tr("Apply"), ManorText::tr("Count these ranks as owned, and their cost as spent")},
                after);
        }
        return result;
    });
    const Access<qint64> level{[](const Profile& profile) { return profile.manor.actualLevel(); },
                               [](Profile& profile, qint64 value) { profile.manor.level = value; }};
    sheet->inputs().addCount(
        {ManorText::tr("Manor level"),
         ManorText::tr("The level that the game shows for your Manor: the sum of all your ranks.")},
        level,
        [&planning] {
            return InputBar::Bounds{planning.profile().manor.ranksOwned(),
                                    planning.book()->rule("manor.level.most").whole()};
        },
        5);
    sheet->setEditor([&planning](Profile& profile, const QString& row, const QString& key, const QString& text) {
        profile.manor = key == u"rank" ? withSoulRank(planning.book(), profile.manor, row, text)
                                       : withUpgradeEdited(planning.book(), profile.manor, row, key, text);
    });
    return sheet;
}

void addAction(Sheet& sheet, const Planning& planning, const QString& icon, const QString& text,
               const std::function<void(QWidget*, const Planning&)>& action) {
    QToolButton* button = makeToolButton(icon, text);
    sheet.inputs().addWidget(button);
    QObject::connect(button, &QToolButton::clicked, &sheet, [&sheet, &planning, action] {
        try {
            action(&sheet, planning);
        } catch (const InputError& error) {
            showError(&sheet, ManorText::tr("Nothing was changed"), error.message());
        }
    });
}

void addUpgrade(QWidget* parent, const Planning& planning) {
    const QString title = ManorText::tr("Add an upgrade");
    askText(parent, title,
            ManorText::tr("Its name, such as a class or someone at the docks.\nTo "
                          "remove it again, clear its name in the table."),
            {}, ManorText::tr("Add"), [&](const QString& name) {
                if (Profile profile = planning.profile(); !name.trimmed().isEmpty()) {
                    profile.manor = withUpgradeAdded(planning.book(), profile.manor, name);
                    planning.profiles.edit(title, profile);
                }
            });
}

void importSpreadsheet(QWidget* parent, const Planning& planning, Notices& notices) {
    const QString title = ManorText::tr("Import CSV");
    const QString path =
        QFileDialog::getOpenFileName(parent, title, {}, ManorText::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    Profile profile = planning.profile();
    const ImportedSpreadsheet imported = within(QDir::toNativeSeparators(path), [&] {
        return withSpreadsheetImported(planning.book(), profile.manor,
                                       decodeText(readFile(path, maxSpreadsheetBytes, notices.warn())));
    });
    profile.manor = imported.inputs;
    planning.profiles.edit(title, profile);
    notices.tell(ManorText::tr("%n upgrade(s) imported.", nullptr, imported.rows) +
                 (imported.ignoredColumns.isEmpty()
                      ? QString()
                      : u' ' + ManorText::tr("Columns not read: %1.").arg(imported.ignoredColumns.join(", "))));
}

void exportSpreadsheet(QWidget* parent, const Planning& planning) {
    const Table table = spreadsheetTable(Manor(planning.book(), planning.profile().manor));
    saveAs(parent, "manor.csv", "CSV",
           [&] { return tableFile(table, OutputFormat::Csv, planning.numberFormat()); });
}

QWidget* upgradesPage(const Planning& planning, Notices& notices) {
    Sheet* sheet = manorSheet(planning, upgradesReport);
    addAction(*sheet, planning, "add", ManorText::tr("Add an upgrade"), addUpgrade);
    addAction(*sheet, planning, "open", ManorText::tr("Import CSV"),
              [&notices](QWidget* parent, const Planning& state) { importSpreadsheet(parent, state, notices); });
    addAction(*sheet, planning, "export", ManorText::tr("Export CSV"), exportSpreadsheet);
    return sheet;
}

QWidget* buyingPage(const Planning& planning, ReportOf reportOf, Order (Manor::*orderOf)() const) {
    Sheet* sheet = manorSheet(planning, reportOf, orderOf);
    sheet->inputs().addAmount(
        {ManorText::tr("Gold"), ManorText::tr("The gold that you have when you enter the Manor.")},
        Access<Number>::to([](auto& profile) -> auto& { return profile.manor.gold; }));

    return sheet;
}

QWidget* soulShopPage(const Planning& planning) {
    Sheet* sheet = manorSheet(planning, soulShopReport);
    sheet->inputs().addChoice(
        {ManorText::tr("Cosmic Overload"), ManorText::tr("Whether you have bought it in the Soul Shop.")},
        {ManorText::tr("No"), ManorText::tr("Yes")},
        Access<int>::to([](auto& profile) -> auto& { return profile.manor.overload; }));
    return sheet;
}

} // namespace

ManorPane::ManorPane(const Planning& planning, Notices& notices)
    : Pane(ManorText::tr("Manor"), ManorText::tr("Upgrades and Labor Costs in Rogue Legacy 2."),
           {{"upgrades", ManorText::tr("Upgrades"),
             [&planning, &notices] { return upgradesPage(planning, notices); }},
            {"basket", ManorText::tr("Basket"),
             [&planning] { return buyingPage(planning, basketReport, &Manor::basket); }},
            {"gold", ManorText::tr("Most ranks"),
             [&planning] { return buyingPage(planning, goldReport, &Manor::mostRanks); }},
            {"souls", ManorText::tr("Soul Shop"), [&planning] { return soulShopPage(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::manor
