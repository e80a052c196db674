#include "models/adventure/game/run_records.h"
#include "models/adventure/game/saved_run.h"
#include "models/profile/preferences.h"
#include "models/profile/share_code.h"
#include "models/rulebook/rule_edits.h"
#include "models/space/career.h"
#include "models/wiki/draft.h"
#include "tests/support/suite.h"

/// Each folder of tests/data/saved holds files as one release wrote them. They never change.
class SavedFilesTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const QString& path) { return contentsOf(TOWER_TEST_DATA "/saved/" + path); }

    /// The paths of all that the fixture holds and that is not in what is saved now, which may hold more.
    static QStringList lostFields(const QJsonValue& saved, const QJsonValue& fixture, const QString& path = {}) {
        QStringList lost;
        if (fixture.isArray()) {
            for (qsizetype index = 0; index < fixture.toArray().size(); ++index) {
                lost += lostFields(saved[index], fixture[index], path + '/' + QString::number(index));
            }
        } else if (fixture.isObject()) {
            for (const QString& key : fixture.toObject().keys()) {
                lost += lostFields(saved[key], fixture[key], path + '/' + key);
            }
        } else if (saved != fixture && path != "/format") {
            lost += path;
        }
        return lost;
    }

    static QStringList lostBy(const QString& path, const std::function<Json(const Json&)>& reopen) {
        return lostFields(QJsonDocument::fromJson(reopen(Json::parse(fixture(path))).serialise()).object(),
                          QJsonDocument::fromJson(fixture(path)).object());
    }

    template <typename File>
    static QStringList lostBy(const QString& path) {
        return lostBy(path, [](const Json& file) { return File::fromJson(file).toJson(); });
    }

    static Json reopenRun(const Json& file) {
        return adventure::runToJson(adventure::runFromJson(file, Rulebook::builtIn()));
    }

private slots:
    void everyFileOpensWhole_data() {
        QTest::addColumn<QString>("release");
        QTest::newRow("3d4bb05") << "3d4bb05";
        QTest::newRow("35f0af5") << "35f0af5";
    }

    void everyFileOpensWhole() {
        QFETCH(QString, release);
        // These three are migrated, as aPlanOfFormat2KeepsWhatThePlayerChose checks.
        QStringList lost = lostBy<ProfileList>(release + "/profile.json");
        lost.removeIf([](const QString& path) {
            return path.endsWith("/prestige/goal") || path.endsWith("/prestige/most_respecs") ||
                   path.endsWith("/neutral/goal/kind");
        });
        QCOMPARE(lost, QStringList());
        QCOMPARE(lostBy<Preferences>(release + "/preferences.json"), QStringList());
        QCOMPARE(lostBy<arcade::Wallet>(release + "/wallet.json"), QStringList());
        QCOMPARE(lostBy<space::Career>(release + "/space.json"), QStringList());
        QCOMPARE(lostBy(release + "/rules.json",
                        [](const Json& file) { return overridesFile(*Rulebook::withSavedOverrides(file)); }),
                 QStringList());
    }

    void runsOpenWholeWithoutTheirRulesFile() {
        QCOMPARE(lostBy("3d4bb05/adventure.json", reopenRun), QStringList());
        // The run does not call this rule, whose home is rules.json.
        QCOMPARE(lostBy("35f0af5/adventure.json", reopenRun), QStringList{"/rules/my.fire_upgrade_price"});
        QCOMPARE(lostBy<adventure::RunRecords>("35f0af5/adventure-runs.json"), QStringList());
    }

    void aRunKeepsTheOwnRuleThatItCalls() {
        const adventure::Game game =
            adventure::runFromJson(Json::parse(fixture("0.2.0/adventure.json")), Rulebook::builtIn());
        QCOMPARE(game.rules->enemies.at(10).health, 10 * 2 + 3);
        QCOMPARE(lostBy("0.2.0/adventure.json", reopenRun), QStringList());
    }

    void aShareCodeOfFormat2HoldsTheOpenProfile() {
        const NamedProfile shared = readShareCode(fixture("35f0af5/share-code.txt"));
        const ProfileList profileList = ProfileList::fromJson(Json::parse(fixture("35f0af5/profile.json")));
        QCOMPARE(shared.name, "Trial");
        QCOMPARE(shared.profile.adventure.player.sword, 50);
        QVERIFY(shared.profile == profileList.open.profile);
    }

    void aProfileAndAShareCodeOfFormat3OpenWhole() {
        QCOMPARE(lostBy<ProfileList>("0.2.0/profile.json"), QStringList());
        Profile saved = ProfileList::fromJson(Json::parse(fixture("0.2.0/profile.json"))).open.profile;
        QCOMPARE(saved.adventure.standsAt, 40);
        // A code leaves out when the player last looked in.
        saved.neutral.asOf = 0;
        QVERIFY(readShareCode(fixture("0.2.0/share-code.txt")).profile == saved);
    }

    void aFormat1ProfileBecomesTheNewest() {
        ProfileList profileList = ProfileList::fromJson(Json::parse(fixture("3d4bb05/profile.json")));
        const neutral::NeutralInputs& neutral = profileList.open.profile.neutral;
        QVERIFY(!profileList.open.pin);
        QCOMPARE(neutral.points(), 25 + 1);
        QVERIFY(neutral.whatIf == (neutral::WhatIf{false, 31, num("1e40")}));
        profileList.open.pin = Pin{{}, "Anna"};
        QCOMPARE(profileList.toJson().textOr(u"format"), "3");
        QVERIFY(ProfileList::fromJson(Json::parse(profileList.toJson().serialise())) == profileList);
    }

    void aPlanOfFormat2KeepsWhatThePlayerChose() {
        using Kind = neutral::Goal::Kind;
        const auto opened = [](const char* usual, const char* chosen) {
            const QByteArray file = fixture("35f0af5/profile.json").replace(usual, chosen);
            const ProfileList profiles = ProfileList::fromJson(Json::parse(file));
            return profiles.open.pin.value().profile.neutral;
        };
        QCOMPARE(opened("", "").goal.kind, Kind::FurthestReward);
        QCOMPARE(opened("", "").resets.mostRespecs, neutral::AllowedResets::unlimited);
        QCOMPARE(opened(R"("most_respecs": 1)", R"("most_respecs": 0)").resets.mostRespecs, 0);
        QCOMPARE(opened(R"("kind": "next")", R"("kind": "reward")").goal.kind, Kind::Reward);
        const neutral::Goal cheapest = opened(R"("goal": "reward")", R"("goal": "prestige")").goal;
        QCOMPARE(cheapest.kind, Kind::Prestiges);
        QCOMPARE(cheapest.prestiges, 100);
    }

    void anOverrideOfADeletedRuleDoesNotStopItsFile() {
        const QByteArray file = rulesFile("'neutral.respec.worth_factor': {'value': '3', 'source': 'me'}, "
                                          "'neutral.purer.rate': '4 * neutral.respec.worth_factor'");
        QStringList warnings;
        const RulebookPtr book =
            Rulebook::withSavedOverrides(Json::parse(file), [&](const QString& words) { warnings += words; });
        QCOMPARE(book->rule("neutral.purer.rate")(), 12);
        VERIFY_CONTAINS(warnings.join(' '), "neutral.respec.worth_factor no longer exists");
        QCOMPARE(Rulebook::withOverrides(file, {})->overriddenIds(), QStringList{"neutral.purer.rate"});
        QCOMPARE(overriding("'my.a': 'neutral.respec.worth_factor + 1'")->rule("my.a")(), 3);
    }

    void wikiDraftsOpenWhole() {
        const QByteArray first = fixture("35f0af5/wiki-draft.json");
        const wiki::WikiDraft draft = wiki::WikiDraft::fromJson(Json::parse(first));
        QCOMPARE(draft.edited.revisions.size(), 1U);
        QCOMPARE(draft.edited.revisions[0].text, QJsonDocument::fromJson(first)["text"].toString());
        QCOMPARE(lostBy<wiki::WikiDraft>("0.2.0/wiki-draft.json"), QStringList());
    }
};

TOWER_SUITE(SavedFilesTest)
#include "saved_files_test.moc"
