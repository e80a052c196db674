#include "app/language.h"
#include "tests/support/window.h"
#include "views/style/skin.h"

class FoldingInputsTest : public QObject {
    Q_OBJECT

    static QString summaryOf(const Driver& user) {
        return user.the<QPushButton>("Change your figures")->accessibleDescription();
    }

private slots:
    void cleanup() { useLanguage(QLocale::English); }

    void typedFiguresFoldWhenThePageComesBack() {
        const Driver user("cheats", "plan");
        user.press("Start blank");
        user.type("Sword", "12");
        user.type("Your tokens", "40*8+1K");
        user.open("enemies");
        user.open("cheats");
        QVERIFY(user.all<QLineEdit>().isEmpty());
        QCOMPARE(summaryOf(user), "Sword 12 · Hearts 3 · Your tokens 1,320 · Plan for: The next unlock");
        user.press("Change your figures");
        QVERIFY(user.the<QLineEdit>("Sword")->hasFocus());
        user.press("Hide the fields");
        user.shortcut(Qt::Key_Z);
        QCOMPARE(summaryOf(user), "Sword 12 · Hearts 3 · Plan for: The next unlock");
    }

    void anExampleFigureThatIsLeftNeverPassesForThePlayers() {
        const Driver user("neutral", "now");
        for (const char* field : {"Essencer", "Combiner", "Dragger", "Forcer", "Purer", "Condenser",
                                  "Production points", "Resources a second", "Sphere size"}) {
            user.type(field, "1");
        }
        user.type("Resources", "40 mille");
        user.open("prestige");
        user.open("neutral");
        QCOMPARE(skinOf(user.the<QLineEdit>("Essencer")), Skin::Plain);
        user.press("Hide the fields");
        QCOMPARE(skinOf(user.the<QPushButton>("Change your figures")), Skin::ExampleSummary);
        VERIFY_CONTAINS(user.labels(), "an example, not yours");
        user.type("Resources", "40 million");
        user.open("prestige");
        QCOMPARE(skinOf(user.the<QPushButton>("Change your figures")), Skin::LeftAligned);
        QVERIFY(!user.labels().contains("an example"));
    }

    void theFieldsOpenForWhoeverWillType() {
        const Driver user("neutral", "rates");
        user.press("Hide the fields");
        VERIFY_CONTAINS(summaryOf(user), "Levels 1200/640/500/210/150/103 · Production points 3");
        user.press("Start blank");
        QCOMPARE(user.the<QLineEdit>("Essencer")->text(), "0");
        user.type("Essencer", "5");
        user.press("Hide the fields");
        user.press("Compare");
        QCOMPARE(user.the<QLineEdit>("Essencer")->text(), "5");
    }

    void dockedEveryPlanShowsItsHeadlineAndFirstSteps() {
        for (const QLocale::Language language : {QLocale::English, QLocale::German}) {
            useLanguage(language);
            const Driver user("wiki");
            settle(user, {480, 800});
            for (const QString id : {"cheats", "neutral", "prestige"}) {
                Pane& pane = user.window->openPane(static_cast<int>(paneIds().indexOf(id)));
                for (int page = 0; page < pane.pageIds().size(); ++page) {
                    pane.openPage(page);
                    settle(user, {480, 800});
                    const auto* card = user.the<AnswerCard>();
                    QCOMPARE(card->visibleRegion().boundingRect().size(), card->size());
                    const auto* table = user.the<TableView>();
                    QVERIFY2(table->viewport()->visibleRegion().boundingRect().height() >= 3 * table->rowHeight(0),
                             qPrintable(id + ' ' + pane.pageIds()[page]));
                }
            }
        }
    }
};

TOWER_SUITE(FoldingInputsTest)
#include "folding_inputs_test.moc"
