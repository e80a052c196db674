#include "models/profile/share_code.h"
#include "tests/support/suite.h"

class ShareCodeTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return contentsOf(TOWER_TEST_DATA "/saved/3d4bb05/" + name); }

private slots:
    void aShareCodeHoldsEveryField() {
        const NamedProfile whole = NamedProfile::fromJson(Json::parse(fixture("profile.json")));
        QCOMPARE(whole.name, "Sp\u00e4te L\u00e4ufe");
        QVERIFY(readShareCode(fixture("share-code.txt")) == whole);
        QVERIFY(readShareCode(shareCodeOf(whole)) == whole);
        NamedProfile typical{"Mine"};
        typical.profile.adventure.player = {50, 41, 77, true};
        QVERIFY(shareCodeOf(typical).size() < 700);
    }

    void aShareCodeSurvivesChatAndShowsDamage() {
        const QString code = QString(fixture("share-code.txt")).trimmed();
        const NamedProfile whole = readShareCode(code);
        QString wrapped = code.toLower();
        for (qsizetype place = 2; place < wrapped.size(); place += 40) {
            wrapped.insert(place, place % 3 == 0 ? "\r\n> " : " \u200B");
        }
        QVERIFY(readShareCode("try `" + wrapped + "` and tell me") == whole);
        for (qsizetype place = 4; place < code.size() - 1; place += 7) {
            QString changed = code;
            changed[place] = changed[place] == u'A' ? u'B' : u'A';
            VERIFY_CONTAINS(refusal([&] { readShareCode(changed); }), "cut off or changed");
            VERIFY_CONTAINS(refusal([&] { readShareCode(code.left(place)); }), "cut off or changed");
        }
        VERIFY_CONTAINS(refusal([&] { readShareCode("TC2" + code.mid(3)); }), "newer version");
        VERIFY_CONTAINS(refusal([] { readShareCode("hello"); }), "not a share code");
    }

    void wordsThatReadLikeTheStartOfAShareCodeAreSkipped() {
        const QString chat = contentsOf(TOWER_TEST_DATA "/share-code-in-chat.txt");
        const QString code = chat.mid(chat.indexOf("TC1-"));
        const NamedProfile alone = readShareCode(code);
        QVERIFY(readShareCode(chat) == alone);
        for (const QString words : {"etc. 1-2 rooms, ", "my TC 30-40 run: ", "at C2-", "TC0-", "etc 1-"}) {
            QVERIFY2(readShareCode(words + code + words) == alone, qPrintable(words));
            VERIFY_CONTAINS(refusal([&] { readShareCode(words); }), "not a share code");
            VERIFY_CONTAINS(refusal([&] { readShareCode(words + code.left(50)); }), "cut off or changed");
            VERIFY_CONTAINS(refusal([&] { readShareCode(words + "TC2" + code.mid(3)); }), "newer version");
        }
        QVERIFY(readShareCode(code.left(50) + " sorry, again: " + code) == alone);
    }

    void aShareCodeUnpacksOnlyUpToItsCap() {
        VERIFY_CONTAINS(
            refusal([] { readShareCode(contentsOf(TOWER_TEST_DATA "/fuzz/share-codes/packed-megabyte")); }),
            "at most 256 KiB");
        NamedProfile large;
        large.profile.formula.observed = QString(300'000, 'a');
        VERIFY_CONTAINS(refusal([&] { shareCodeOf(large); }), "as a file instead");
    }
};

TOWER_SUITE(ShareCodeTest)
#include "share_code_test.moc"
