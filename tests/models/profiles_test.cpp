#include "models/adventure/game/saved_run.h"
#include "models/profile/preferences.h"
#include "models/profile/share_code.h"
#include "models/space/career.h"
#include "tests/support/suite.h"

class ProfilesTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& name) { return contentsOf(TOWER_TEST_DATA "/saved/" + name); }

    /// Whether all that the fixture holds is in what is saved now, which may hold more.
    static bool keeps(const QJsonValue& saved, const QJsonValue& fixture) {
        if (fixture.isArray()) {
            const QJsonArray items = fixture.toArray();
            qsizetype index = 0;
            return std::all_of(items.begin(), items.end(),
                               [&](const QJsonValue& item) { return keeps(saved[index++], item); });
        }
        const QStringList keys = fixture.toObject().keys();
        return fixture.isObject()
                   ? std::ranges::all_of(
                         keys,
                         [&](const QString& key) { return key == "format" || keeps(saved[key], fixture[key]); })
                   : saved == fixture;
    }

    static bool opensWhole(const QString& name, const std::function<Json(const Json&)>& reopened) {
        return keeps(QJsonDocument::fromJson(reopened(Json::parse(fixture(name))).serialise()).object(),
                     QJsonDocument::fromJson(fixture(name)).object());
    }

private slots:
    void filesOfEveryFormatOpenWhole() {
        QVERIFY(
            opensWhole("profile-1.json", [](const Json& file) { return ProfileShelf::fromJson(file).toJson(); }));
        QVERIFY(opensWhole("preferences-1.json",
                           [](const Json& file) { return Preferences::fromJson(file).toJson(); }));
        QVERIFY(opensWhole("wallet-1.json", [](const Json& file) { return Wallet::fromJson(file).toJson(); }));
        QVERIFY(
            opensWhole("space-1.json", [](const Json& file) { return space::Career::fromJson(file).toJson(); }));
        QVERIFY(opensWhole("adventure-1.json",
                           [](const Json& file) { return runToJson(runFromJson(file, Rulebook::builtIn())); }));
        QCOMPARE(Rulebook::withOverrides(fixture("rules-1.json"), {})->overriddenIds().size(), 3);
    }

    void aFormat1ProfileBecomesFormat2() {
        ProfileShelf shelf = ProfileShelf::fromJson(Json::parse(fixture("profile-1.json")));
        const NeutralInputs& neutral = shelf.open.profile.neutral;
        QVERIFY(!shelf.open.pin && neutral.points() == 25 + 1 &&
                neutral.whatIf == (WhatIf{false, 31, num("1e40")}));
        shelf.open.pin = Pin{{}, "Anna"};
        QCOMPARE(shelf.toJson().textOr(u"format"), "2");
        QVERIFY(ProfileShelf::fromJson(Json::parse(shelf.toJson().serialise())) == shelf);
    }

    void oneEditIsTakenBackWithoutTheOthers() {
        const Profile before;
        Profile after;
        after.adventure.player.sword = 50;
        after.cards.owned.set("evil.boss", 1, true);
        Profile later = after;
        later.adventure.player.armor = 7;
        later.cards.owned.set("other", 0, true);
        Profile expected;
        expected.adventure.player.armor = 7;
        expected.cards.owned.set("other", 0, true);
        QVERIFY(withChange(later, after, before) == expected);
        QVERIFY(withChange(expected, before, after) == later);
    }

    void aShareCodeHoldsEveryField() {
        const NamedProfile whole = NamedProfile::fromJson(Json::parse(fixture("profile-1.json")));
        QCOMPARE(whole.name, "Sp\u00e4te L\u00e4ufe");
        QVERIFY(readShareCode(fixture("share-code-1.txt")) == whole);
        QVERIFY(readShareCode(shareCodeOf(whole)) == whole);
        NamedProfile typical{"Mine"};
        typical.profile.adventure.player = {50, 41, 77, true};
        QVERIFY(shareCodeOf(typical).size() < 500);
    }

    void aShareCodeSurvivesChatAndShowsDamage() {
        const QString code = QString(fixture("share-code-1.txt")).trimmed();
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

    void aShareCodeUnpacksOnlyUpToItsCap() {
        VERIFY_CONTAINS(
            refusal([] { readShareCode(contentsOf(TOWER_TEST_DATA "/fuzz/share-codes/packed-megabyte")); }),
            "at most 256 KiB");
        NamedProfile large;
        large.profile.formula.observed = QString(300'000, 'a');
        VERIFY_CONTAINS(refusal([&] { shareCodeOf(large); }), "as a file instead");
    }

    void noProfileReplacesAnother() {
        ProfileShelf shelf;
        shelf.open.profile.adventure.distance = 7;
        shelf.add({"my PROFILE"});
        QCOMPARE(shelf.names(), QStringList({"My profile", "my PROFILE 2"}));
        VERIFY_CONTAINS(refusal([&] { shelf.rename("My profile"); }), "already");
        shelf.switchTo("My profile");
        QCOMPARE(shelf.open.profile.adventure.distance, 7);
        shelf.removeOpen();
        shelf.removeOpen();
        QCOMPARE(shelf.names(), QStringList{"my PROFILE 2"});
        VERIFY_CONTAINS(refusal([] { NamedProfile::fromJson(Json::parse(json("{'format': 1}"))); }), "enemies");
    }
};

TOWER_SUITE(ProfilesTest)
#include "profiles_test.moc"
