#include "tests/support/window.h"
#include "views/report/sheet.h"

/// A sheet starts on its first report before it is shown.
class SheetTest : public QObject {
    Q_OBJECT

    static SheetResult heartsReport(const ReportInputs& inputs, Progress& /*progress*/) {
        Report report;
        report.cautions = {QString("%1 hearts").arg(inputs.profile.adventure.player.hearts)};
        return report;
    }

    static bool says(const Sheet& sheet, const QString& text) {
        return std::ranges::any_of(sheet.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text() == text;
        });
    }

private slots:
    void anEditBeforeItIsShownCounts() {
        Session session;
        Sheet sheet(session.planning, heartsReport);
        Profile profile = session.planning.profile();
        profile.adventure.player.hearts = 77;
        session.profiles.edit("Hearts", profile);
        sheet.show();
        QVERIFY(says(sheet, "77 hearts"));
    }

    void aFirstReportOfTheWalletIsWorkedOutOnce() {
        Session session;
        int reports = 0;
        Sheet sheet(session.planning, session.sharedWallet, [&](const ReportInputs& inputs, Progress& progress) {
            ++reports;
            return heartsReport(inputs, progress);
        });
        sheet.show();
        QCOMPARE(reports, 1);
    }

    void aFirstReportThatFailsSaysWhy() {
        Session session;
        Sheet sheet(session.planning, [](const ReportInputs&, Progress&) -> SheetResult {
            throw InputError(Cause::Syntax, "No such level.");
        });
        sheet.show();
        QVERIFY(says(sheet, "No such level."));
    }
};

TOWER_SUITE(SheetTest)
#include "sheet_test.moc"
