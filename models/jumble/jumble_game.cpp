#include "models/jumble/jumble_game.h"

#include "models/common/error.h"
#include "models/common/progress.h"
#include "models/common/require_range.h"
#include "models/common/text.h"

#include <algorithm>

namespace tower::jumble {

IconSource::IconSource(const std::vector<Number>& weights) {
    requireRange(JumbleText::tr("The number of kinds of tile"), std::ssize(weights), 1, mostTileKinds);
    Number total;
    for (const Number& weight : weights) {
        if (weight < 0) {
            throw InputError(Cause::OutOfRange, JumbleText::tr("A weight cannot be negative."));
        }
        total += weight;
    }
    if (total.isZero()) {
        throw InputError(Cause::OutOfRange,
                         JumbleText::tr("All weights are 0. At least one tile must be able to appear."));
    }
    Number sum;
    for (const Number& weight : weights) {
        m_chances.push_back(weight / total);
        sum += weight;
        m_thresholds.push_back((sum / total).toDouble());
    }
}

Icon IconSource::draw(Random& random) const {
    // The thresholds are counted rather than searched, since the branch of a search would often be mispredicted.
    const double roll = random.unit();
    int icon = 0;
    for (const double threshold : m_thresholds) {
        icon += roll >= threshold ? 1 : 0;
    }
    return static_cast<Icon>(icon);
}

JumbleGame::JumbleGame(const IconSource& source, Random& random) {
    for (Icon& icon : m_ring) {
        icon = source.draw(random);
    }
}

void JumbleGame::tick(const IconSource& source, Random& random) {
    std::copy_backward(m_ring.begin(), m_ring.end() - 1, m_ring.end());
    m_ring[0] = source.draw(random);
}

void JumbleGame::awaitIcon(Icon icon, int row, const IconSource& source, Random& random) {
    // For a row below the top, ticking until the icon comes would bias the rows above: they are fed by the icons
    // that were let pass, none of which is the wanted one. So the icon is put in its place, and the others stay
    // independent draws. For the top row, the icons that pass leave the ring, so ticking is fair.
    if (row > 0) {
        m_ring[static_cast<size_t>(placeFor(row))] = icon;
    }
    while (nextIn(row) != icon) {
        // A rare icon can take a million ticks to come.
        Progress::checkCurrent();
        tick(source, random);
    }
}

void JumbleGame::stop() {
    size_t kept = 0;
    int row = jumbleSide - 1;
    for (int place = 0; place < ringSize(); ++place) {
        if (place == placeFor(row)) {
            m_board[static_cast<size_t>(row)][static_cast<size_t>(m_stops)] = inRing(place);
            --row;
        } else {
            m_ring[kept++] = inRing(place);
        }
    }
    m_stops = std::min(m_stops + 1, jumbleSide);
}

Streak JumbleGame::longestStreak(int row) const {
    Streak longest{row};
    for (int column = 0, length = 0; column < m_stops; ++column) {
        length = column > 0 && at(row, column) == at(row, column - 1) ? length + 1 : 1;
        if (length > longest.length) {
            longest = {row, column + 1 - length, length, at(row, column)};
        }
    }
    return longest;
}

} // namespace tower::jumble
