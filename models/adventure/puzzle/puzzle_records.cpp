#include "models/adventure/puzzle/puzzle_records.h"

#include "models/common/text.h"
#include "models/storage/fields.h"

#include <algorithm>
#include <set>

namespace tower::adventure {
namespace {

constexpr auto visitPuzzleRecords = [](auto& all, auto& records) {
    all.list("best", records.best, [](auto& fields, auto& result) {
        fields.text("room", result.key);
        fields.count("stars", result.stars, 1, mostStars);
        fields.count("damage", result.damage, 0, std::numeric_limits<int>::max());
        fields.count("turns", result.turns, 0, std::numeric_limits<int>::max());
        fields.flag("used_hint", result.usedHint);
        fields.flag("on_time", result.isOnTime);
    });
    all.list("helped", records.helped, [](auto& fields, auto& key) { fields.text("room", key); });
};

std::set<QDate> daysOnTime(const PuzzleRecords& records) {
    std::set<QDate> days;
    for (const PuzzleResult& result : records.best) {
        if (const QDate day = QDate::fromString(result.key, Qt::ISODate); result.isOnTime && day.isValid()) {
            days.insert(day);
        }
    }
    return days;
}

} // namespace

PuzzleResult resultOf(const Puzzle& puzzle, const RunStats& stats, bool usedHint, QDate today) {
    int stars = 1;
    if (stats.heartsLost <= puzzle.par.damage) {
        stars = stats.turns <= puzzle.par.turns() ? mostStars : 2;
    }
    return {puzzle.id.key(),
            stars,
            static_cast<int>(stats.heartsLost),
            static_cast<int>(stats.turns),
            usedHint,
            puzzle.id == PuzzleId::ofDay(today)};
}

QString starsText(int stars) {
    return QString(stars, u'★') + QString(mostStars - stars, u'☆');
}

QString shareText(const Puzzle& puzzle, const PuzzleResult& result, int streak) {
    const QString room = puzzle.id.kind == PuzzleId::Kind::Day ? puzzle.id.key() : puzzle.id.title();
    QStringList parts{QString("Tower Companion, %1 %2").arg(room, starsText(result.stars)),
                      AdventureText::tr("%n heart(s) lost (par %1)", nullptr, result.damage).arg(puzzle.par.damage),
                      AdventureText::tr("%n turn(s) (par %1)", nullptr, result.turns).arg(puzzle.par.turns())};
    if (result.usedHint) {
        parts += AdventureText::tr("with help");
    }
    if (result.isOnTime && streak > 1) {
        parts += AdventureText::tr("%n day(s) in a row", nullptr, streak);
    }
    return parts.join(" · ");
}

void PuzzleRecords::add(PuzzleResult result) {
    const auto earlier = std::ranges::find(best, result.key, &PuzzleResult::key);
    if (earlier == best.end()) {
        best.push_back(std::move(result));
        return;
    }
    const auto rank = [](const PuzzleResult& each) { return std::tuple(each.damage, each.turns, each.usedHint); };
    const bool isOnTime = earlier->isOnTime || result.isOnTime;
    if (rank(result) < rank(*earlier)) {
        *earlier = std::move(result);
    }
    earlier->isOnTime = isOnTime;
}

const PuzzleResult* PuzzleRecords::find(PuzzleId id) const {
    const auto found = std::ranges::find(best, id.key(), &PuzzleResult::key);
    return found == best.end() ? nullptr : &*found;
}

int PuzzleRecords::streak(QDate today) const {
    const std::set<QDate> days = daysOnTime(*this);
    const QDate last = days.contains(today) ? today : today.addDays(-1);
    int count = 0;
    while (days.contains(last.addDays(-count))) {
        ++count;
    }
    return count;
}

int PuzzleRecords::longestStreak() const {
    int longest = 0;
    int count = 0;
    QDate previous;
    for (const QDate day : daysOnTime(*this)) {
        count = std::exchange(previous, day).addDays(1) == day ? count + 1 : 1;
        longest = std::max(longest, count);
    }
    return longest;
}

PuzzleId PuzzleRecords::firstOpen(PuzzleId::Kind kind) const {
    PuzzleId id{kind, 1};
    while (find(id)) {
        ++id.number;
    }
    return id;
}

bool PuzzleRecords::hadHelp(PuzzleId id) const {
    return std::ranges::count(helped, id.key()) > 0;
}

Json PuzzleRecords::toJson() const {
    return documentOf(*this, visitPuzzleRecords);
}

PuzzleRecords PuzzleRecords::fromJson(const Json& document) {
    return readDocument<PuzzleRecords>(document, visitPuzzleRecords);
}

} // namespace tower::adventure
