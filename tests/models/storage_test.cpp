#include "models/profile/profile_shelf.h"
#include "models/storage/document_store.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

class StorageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    Profile m_loaded;

    QString file(const QString& name = "profile.json") const { return m_folder->filePath(name); }

    QString load(DocumentStore& store) {
        return store
            .load([this](const Json& document) { m_loaded = ProfileShelf::fromJson(document).open.profile; })
            .join('\n');
    }

    static Json withSword(int sword) {
        Profile profile;
        profile.player.sword = sword;
        return NamedProfile{{}, profile}.toJson();
    }

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_loaded = {};
    }

    void everyFieldComesBack() {
        Profile profile;
        profile.player = {1, 2, 3, true};
        profile.distance = 4;
        profile.cheats = {Cheat::Bombs, {{5, 6, 7, 8}}, {{9, 11, 12, 13}}, num("1.25e400")};
        profile.neutral = {{{14, 15, 16, 17, 19, 5'000'000'000}}, {20, 21}, num("0.1")};
        profile.prestigePoints = 22;
        profile.cheatPlanHasTarget = true;
        profile.cheatTarget = 23;
        profile.purchase = {PurchaseGoal::Kind::Size, 24, 25, 26, 27};
        profile.prestigeBudget = 28;
        profile.prestigeGoal = PrestigeGoal::CheapestPrestige;
        profile.income = 29;
        profile.formula = {"x+1", "x", "x", -45, 46, 47, "1\t2\n"};
        profile.cards.set("evil.boss", 4, true);
        profile.showsCardsWonHere = true;
        profile.wager = 39;
        profile.jumble = {{{"rock", 40}}, 41, false, "cards", 42, 43, 44};
        profile.maze = {qint64(1) << 62, 30, 31};
        profile.practice = {32, 33, 34, 35, 36, 37, 38};
        QVERIFY(NamedProfile::fromJson(Json::parse(NamedProfile{{}, profile}.toJson().serialise())).profile ==
                profile);
    }

    void makesItsFolderAndKeepsThePreviousCopy() {
        DocumentStore store(file("new/profile.json"), 1);
        QCOMPARE(load(store), "");
        store.save(withSword(1));
        store.save(withSword(2));
        QCOMPARE(contentsOf(file("new/profile.json")), withSword(2).serialise());
        QCOMPARE(contentsOf(file("new/profile.previous.json")), withSword(1).serialise());
    }

    void anUnreadableFileIsKeptAndThePreviousCopyOpens() {
        int number = 0;
        for (const QByteArray& broken : {withSword(2).serialise().left(40), QByteArray(" "), QByteArray("[]"),
                                         QByteArray(json("{'format': 1, 'enemies': {'sword': 'many'}}"))}) {
            writtenTo(file(), broken);
            writtenTo(file("profile.previous.json"), withSword(7).serialise());
            DocumentStore store(file(), 1);
            const QString kept =
                file(++number == 1 ? "profile.unreadable.json" : QString("profile.unreadable-%1.json").arg(number));
            VERIFY_CONTAINS(load(store), kept);
            QCOMPARE(m_loaded.player.sword, 7);
            QCOMPARE(contentsOf(file()), withSword(7).serialise());
            store.save(withSword(8));
            QCOMPARE(contentsOf(kept), broken);
        }
    }

    void aNewerFileStaysWhereItIs() {
        const QByteArray newer = json("{'format': 99, 'enemies': []}");
        writtenTo(file(), newer);
        for (const int sword : {5, 6}) {
            DocumentStore store(file(), 1);
            VERIFY_CONTAINS(load(store), "newer");
            store.save(withSword(sword));
        }
        QCOMPARE(m_loaded.player.sword, 5);
        QCOMPARE(contentsOf(file()), newer);
    }

    void aSecondInstanceReadsButNeverWrites() {
        DocumentStore first(file(), 1);
        load(first);
        first.save(withSword(1));
        DocumentStore second(file(), 1);
        VERIFY_CONTAINS(load(second), "Another");
        QCOMPARE(m_loaded.player.sword, 1);
        second.save(withSword(2));
        QCOMPARE(contentsOf(file()), withSword(1).serialise());
    }

    void anEditFromOutsideIsKept() {
        DocumentStore store(file(), 1);
        load(store);
        store.save(withSword(1));
        writtenTo(file(), "by hand");
        VERIFY_CONTAINS(store.save(withSword(2)).join(' '), "profile.changed.json");
        QCOMPARE(contentsOf(file("profile.changed.json")), "by hand");
    }

    void aFolderThatCannotBeMadeIsReported() {
        DocumentStore store(writtenTo(file("plain"), "x") + "/profile.json", 1);
        load(store);
        VERIFY_CONTAINS(refusal([&] { store.save(withSword(1)); }), "Cannot write");
    }
};

TOWER_SUITE(StorageTest)
#include "storage_test.moc"
