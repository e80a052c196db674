#include "models/profile/profile_list.h"
#include "models/storage/document_store.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

class DocumentStoreTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::optional<FolderLock> m_lock;
    Profile m_loaded;

    QString file(const QString& name = "profile.json") const { return m_folder->filePath(name); }

    QString load(DocumentStore& store) {
        return store.load([this](const Json& document) { m_loaded = ProfileList::fromJson(document).open.profile; })
            .join('\n');
    }

    static Json withSword(int sword) {
        Profile profile;
        profile.adventure.player.sword = sword;
        return NamedProfile{{}, profile}.toJson();
    }

private slots:
    void init() {
        m_lock.reset();
        m_folder = std::make_unique<QTemporaryDir>();
        m_lock.emplace(m_folder->path());
        m_loaded = {};
    }

    void everyFieldComesBack() {
        Profile profile;
        profile.adventure.player = {1, 2, 3, true};
        profile.adventure.distance = 4;
        profile.adventure.cheats = {adventure::Cheat::Bombs, {{5, 6, 7, 8}}, {{9, 11, 12, 13}}, num("1.25e400")};
        profile.neutral.state = {{{14, 15, 16, 17, 19, 5'000'000'000}}, {20, 21}, num("0.1")};
        profile.neutral.whatIf = {true, 22, 28};
        profile.adventure.route = {true, true, 23, "Map", 2, 4, true};
        profile.adventure.zoomsIn = false;
        profile.cards.game = "wheel";
        profile.neutral.purchase = {neutral::PurchaseGoal::Kind::Size, 0, 25, 26, 27};
        profile.neutral.resources = 24;
        profile.neutral.resets = {false, 3, num("1e9")};
        profile.neutral.asOf = 1'900'000'000;
        profile.neutral.goal = {neutral::Goal::Kind::Size, 50};
        profile.neutral.state.bestSphere = num("1e40");
        profile.neutral.income = 29;
        profile.formula = {"x+1", "x", "x", -45, 46, 47, "1\t2\n"};
        profile.cards.owned.set("evil.boss", 4, true);
        profile.cards.showsWonHere = true;
        profile.wager = 39;
        profile.jumble = {{{"rock", 40}}, 41, false, "cards", 5, 42, 43, 44};
        profile.maze = {qint64(1) << 62, 30, 31, "@.L\n", 51};
        profile.practice = {true, 34, 35, 36, 37, 38, 32, 33};
        QVERIFY(NamedProfile::fromJson(Json::parse(NamedProfile{{}, profile}.toJson().serialise())).profile ==
                profile);
    }

    void makesItsFolderAndKeepsThePreviousCopy() {
        DocumentStore store(*m_lock, file("new/profile.json"), Profile::format);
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
            DocumentStore store(*m_lock, file(), Profile::format);
            const QString kept =
                file(++number == 1 ? "profile.unreadable.json" : QString("profile.unreadable-%1.json").arg(number));
            VERIFY_CONTAINS(load(store), QDir::toNativeSeparators(kept));
            QCOMPARE(m_loaded.adventure.player.sword, 7);
            QCOMPARE(contentsOf(file()), withSword(7).serialise());
            store.save(withSword(8));
            QCOMPARE(contentsOf(kept), broken);
        }
    }

    void aNewerFileStaysWhereItIs() {
        const QByteArray newer = json("{'format': 99, 'enemies': []}");
        writtenTo(file(), newer);
        for (const int sword : {5, 6}) {
            DocumentStore store(*m_lock, file(), Profile::format);
            VERIFY_CONTAINS(load(store), "newer");
            store.save(withSword(sword));
        }
        QCOMPARE(m_loaded.adventure.player.sword, 5);
        QCOMPARE(contentsOf(file()), newer);
    }

    void aSecondInstanceReadsButNeverWrites() {
        DocumentStore first(*m_lock, file(), Profile::format);
        load(first);
        first.save(withSword(1));
        const FolderLock other(m_folder->path());
        QCOMPARE(other.state(), FolderLock::State::OtherWindow);
        DocumentStore second(other, file(), Profile::format);
        load(second);
        QCOMPARE(m_loaded.adventure.player.sword, 1);
        second.save(withSword(2));
        QCOMPARE(contentsOf(file()), withSword(1).serialise());
    }

    void aFileThatIsNotUtf8IsReadAndNeverOverwritten() {
        const QByteArray latin = withSword(4).serialise().replace("\"name\": \"\"", "\"name\": \"Ren\xE9\"");
        writtenTo(file(), latin);
        DocumentStore store(*m_lock, file(), Profile::format);
        VERIFY_CONTAINS(load(store), "Save it as UTF-8");
        QCOMPARE(m_loaded.adventure.player.sword, 4);
        store.save(withSword(5));
        QCOMPARE(contentsOf(file("profile.changed.json")), latin);

        writtenTo(file("page.txt"), latin);
        VERIFY_CONTAINS(refusal([&] { exportFile(file("page.txt"), decodeText(latin).toUtf8()); }), "another name");
        QCOMPARE(contentsOf(file("page.txt")), latin);
    }

    void anEditFromOutsideIsKept() {
        DocumentStore store(*m_lock, file(), Profile::format);
        load(store);
        store.save(withSword(1));
        writtenTo(file(), "by hand");
        VERIFY_CONTAINS(store.save(withSword(2)).join(' '), "profile.changed.json");
        QCOMPARE(contentsOf(file("profile.changed.json")), "by hand");
    }

    void aFolderThatCannotBeMadeIsReported() {
        DocumentStore store(*m_lock, writtenTo(file("plain"), "x") + "/profile.json", Profile::format);
        load(store);
        VERIFY_CONTAINS(refusal([&] { store.save(withSword(1)); }), "Cannot write");
    }
};

TOWER_SUITE(DocumentStoreTest)
#include "document_store_test.moc"
