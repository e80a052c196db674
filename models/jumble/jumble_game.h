#pragma once

#include "models/common/random.h"
#include "models/formula/number.h"

#include <array>
#include <vector>

namespace tower::jumble {

inline constexpr int jumbleSide = 5;
inline constexpr int ringLength = jumbleSide * jumbleSide;
inline constexpr size_t mostTileKinds = 64;

using Icon = quint8;
using Ring = std::array<Icon, ringLength>;

/// Draws icons by weight.
class IconSource {
public:
    /// Throws InputError if a weight is negative, or if all are 0.
    explicit IconSource(const std::vector<Number>& weights);

    const std::vector<Number>& chances() const { return m_chances; }
    Icon draw(Random& random) const;

private:
    std::vector<Number> m_chances;
    std::vector<double> m_thresholds;
};

/// Equal icons side by side in one row.
struct Streak {
    int row = 0;
    int column = 0;
    int length = 0;
    Icon icon = 0;
};

/// One game: a ring of icons that ticks, and five stops that each fill a column of the board. Row 0 is the top.
///
/// The first stop takes every fifth icon out of the ring, from place 4 for the bottom row to place 24 for the top.
/// The second takes every fourth of the 20 that are left, and so on.
class JumbleGame {
public:
    /// The array holds the ring's icons from place 0 to the last.
    explicit JumbleGame(const Ring& ring = {}) : m_ring(ring) {}
    JumbleGame(const IconSource& source, Random& random);

    /// Every icon moves one place on: the last leaves, and a fresh one enters at the front.
    void tick(const IconSource& source, Random& random);
    void stop();
    /// Skips to a moment at which the next stop puts this icon in the row.
    void awaitIcon(Icon icon, int row, const IconSource& source, Random& random);

    int stops() const { return m_stops; }
    bool isOver() const { return m_stops == jumbleSide; }
    int ringSize() const { return ringLength - jumbleSide * m_stops; }
    Icon inRing(int place) const { return m_ring[static_cast<size_t>(place)]; }
    /// Returns the icon that the next stop would put in a row.
    Icon nextIn(int row) const { return inRing(placeFor(row)); }
    /// Returns the place in the ring from which the next stop fills a row.
    int placeFor(int row) const { return (jumbleSide - row) * (jumbleSide - m_stops) - 1; }

    Icon at(int row, int column) const { return m_board[static_cast<size_t>(row)][static_cast<size_t>(column)]; }
    Streak longestStreak(int row) const;

private:
    Ring m_ring{};
    std::array<std::array<Icon, jumbleSide>, jumbleSide> m_board{};
    int m_stops = 0;
};

/// The middle rows always pay; Extended Possibilities adds the top and the bottom.
constexpr bool rowPays(int row, bool extended) {
    return extended || (row > 0 && row < jumbleSide - 1);
}

} // namespace tower::jumble
