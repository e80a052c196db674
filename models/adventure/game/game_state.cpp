#include "models/adventure/game/game_state.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::adventure {
namespace {

constexpr QStringView moveLetters = u"wasd.q";

} // namespace

std::vector<Move> readMoves(const QString& text) {
    std::vector<Move> moves;
    int line = 1;
    qsizetype column = 0;
    for (const QChar letter : text) {
        if (const qsizetype move = moveLetters.indexOf(letter.toLower()); move >= 0) {
            moves.push_back(static_cast<Move>(move));
        } else if (letter == u'…') {
            // Word processors and chat programs turn three dots, which are three waits, into an ellipsis.
            moves.insert(moves.end(), 3, Move::Wait);
        } else if (!letter.isSpace()) {
            throw InputError(Cause::Syntax,
                             AdventureText::tr("%1 is not a move. Use w a s d, . to wait and q for a bomb.")
                                 .arg(quoted(QString(letter))))
                .at({column, 1})
                .inLine(line);
        }
        if (letter == u'\n') {
            ++line;
            column = 0;
        } else {
            ++column;
        }
    }
    return moves;
}

QString movesText(const std::vector<Move>& moves) {
    QString text;
    for (const Move move : moves) {
        text += moveLetters[static_cast<int>(move)];
    }
    return text;
}

QStringList killerIds() {
    return {"enemy", "elite", "mimic", "bomb"};
}

bool GameState::has(EnemyKind kind) const {
    return std::ranges::find(enemies, kind, &Enemy::kind) != enemies.end();
}

const RoomMemory* GameState::memoryOf(QPoint where) const {
    const auto found = visited.find({where.x(), where.y()});
    return found == visited.end() ? nullptr : &found->second;
}

} // namespace tower::adventure
