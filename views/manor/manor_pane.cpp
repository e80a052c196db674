#include "views/manor/manor_pane.h"

#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/manor/manor_edits.h"
#include "models/manor/manor_report.h"
#include "models/manor/manor_sheet.h"
#include "models/report/writers.h"
#include "views/common/sheet.h"
#include "views/common/widgets.h"

#include <QFileDialog>
#include <QInputDialog>

namespace tower {
namespace manor {
namespace {

using ReportOf = Report (*)(const ManorPtr&, const NumberFormat&);

/// `orderOf` gives what Apply buys.
Sheet* manorSheet(Session& session, ReportOf reportOf, Order (Manor::*orderOf)() const = nullptr) {
    auto* sheet = new Sheet(session, [=](const ReportInputs& in, Progress&) {
        const auto manor = std::make_shared<const Manor>(in.book, in.profile.manor);
        Profile after = in.profile;
        after.manor = orderOf ? manor->after((*manor.*orderOf)()) : after.manor;
        return SheetResult(reportOf(manor, in.format), after);
    });
    const Access<qint64> level{[](const Profile& profile) { return profile.manor.actualLevel(); },
                               [](Profile& profile, qint64 value) { profile.manor.level = value; }};
    sheet->inputs().addCount(
        Text::tr("Manor level"), level,
        [&session] {
            return InputBar::Bounds{session.profile().manor.ranksOwned(),
                                    session.rules()->rule("manor.level.most").whole()};
        },
        5);
    sheet->setEditor([&session](Profile& profile, const QString& row, const QString& key, const QString& text) {
        profile.manor = key == u"rank" ? withSoulRank(session.rules(), profile.manor, row, text)
                                       : withUpgradeEdited(session.rules(), profile.manor, row, key, text);
    });
    return sheet;
}

void addAction(Sheet& sheet, Session& session, const QString& icon, const QString& text,
               void (*action)(QWidget*, Session&)) {
    QToolButton* button = makeToolButton(icon, text);
    sheet.inputs().addWidget(button);
    QObject::connect(button, &QToolButton::clicked, &sheet, [&sheet, &session, action] {
        try {
            action(&sheet, session);
        } catch (const InputError& error) {
            showError(&sheet, Text::tr("Nothing was changed"), error.message());
        }
    });
}

void addUpgrade(QWidget* parent, Session& session) {
    const QString title = Text::tr("Add an upgrade");
    const QString name = QInputDialog::getText(parent, title,
                                               Text::tr("Its name, such as a class or someone at the docks.\nTo "
                                                        "remove it again, clear its name in the table."));
    if (Profile profile = session.profile(); !name.trimmed().isEmpty()) {
        profile.manor = withUpgradeAdded(session.rules(), profile.manor, name);
        session.editOnce(title, profile);
    }
}

void importSheet(QWidget* parent, Session& session) {
    const QString title = Text::tr("Import CSV");
    const QString path =
        QFileDialog::getOpenFileName(parent, title, {}, Text::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    Profile profile = session.profile();
    const ImportedSheet sheet = within(QDir::toNativeSeparators(path), [&] {
        return withSheetImported(session.rules(), profile.manor, decodeText(readFile(path, maxSheetBytes)));
    });
    profile.manor = sheet.inputs;
    session.editOnce(title, profile);
    session.tell(Text::tr("%n upgrade(s) imported.", nullptr, sheet.rows) +
                 (sheet.ignoredColumns.isEmpty()
                      ? QString()
                      : u' ' + Text::tr("Columns not read: %1.").arg(sheet.ignoredColumns.join(", "))));
}

void exportSheet(QWidget* parent, Session& session) {
    const Table table = sheetTable(Manor(session.rules(), session.profile().manor));
    // Without the mark, Excel takes UTF-8 for the system's old code page.
    saveAs(parent, "manor.csv", "CSV", [&] {
        return encodeText(writeTable(table, OutputFormat::Csv, NumberFormat()), {QStringConverter::Utf8, 1});
    });
}

QWidget* upgradesPage(Session& session) {
    Sheet* sheet = manorSheet(session, upgradesReport);
    addAction(*sheet, session, "add", Text::tr("Add an upgrade"), addUpgrade);
    addAction(*sheet, session, "open", Text::tr("Import CSV"), importSheet);
    addAction(*sheet, session, "export", Text::tr("Export CSV"), exportSheet);
    return sheet;
}

QWidget* buyingPage(Session& session, ReportOf reportOf, Order (Manor::*orderOf)() const) {
    Sheet* sheet = manorSheet(session, reportOf, orderOf);
    sheet->inputs().addAmount(Text::tr("Gold"),
                              Access<Number>::to([](auto& profile) -> auto& { return profile.manor.gold; }));
    sheet->addApplyButton(Text::tr("Count these ranks as owned, and their cost as spent"));
    return sheet;
}

QWidget* soulShopPage(Session& session) {
    Sheet* sheet = manorSheet(session, soulShopReport);
    sheet->inputs().addChoice(Text::tr("Cosmic Overload"), {Text::tr("No"), Text::tr("Yes")},
                              Access<int>::to([](auto& profile) -> auto& { return profile.manor.overload; }));
    return sheet;
}

} // namespace
} // namespace manor

ManorPane::ManorPane(Session& session)
    : Pane(Text::tr("Manor"), Text::tr("Upgrades and Labor Costs in Rogue Legacy 2."),
           {{"upgrades", Text::tr("Upgrades"), [&session] { return manor::upgradesPage(session); }},
            {"basket", Text::tr("Basket"),
             [&session] { return manor::buyingPage(session, manor::basketReport, &manor::Manor::basket); }},
            {"gold", Text::tr("Most ranks"),
             [&session] { return manor::buyingPage(session, manor::goldReport, &manor::Manor::mostRanks); }},
            {"souls", Text::tr("Soul Shop"), [&session] { return manor::soulShopPage(session); }}}) {}

} // namespace tower
