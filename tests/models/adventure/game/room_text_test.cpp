#include "models/adventure/game/room_text.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class RoomTextTest : public QObject {
    Q_OBJECT

private slots:
    void readsRoomsAsPeopleSaveThem() {
        const QStringList clean{"#####", "#@EC#", "#GRL#", "#M..#"};
        QCOMPARE(drawRoom(readRoom("\n```\n  #####  \n  #@ec#\t\n  #GRl#\n#m..#\n```\n\n")), clean);
        VERIFY_CONTAINS(refusal([] { readRoom("###\n#@\n###"); }), "line 2: This row has 2 tiles");
        VERIFY_CONTAINS(refusal([] { readRoom("###\n#X#"); }), "line 2: column 2: \"X\" is not a tile");
        VERIFY_CONTAINS(refusal([] { readRoom("@.\n.@"); }), "line 2: column 2: This is a second player");
        VERIFY_CONTAINS(refusal([] { readRoom(QString("..\n").repeated(32)); }), "line 32: A room can be at most");
        VERIFY_CONTAINS(refusal([] { readRoom(" \n"); }), "empty");
    }
};

TOWER_SUITE(RoomTextTest)

} // namespace tower::adventure

#include "room_text_test.moc"
