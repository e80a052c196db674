#include "models/space/recording.h"

#include <algorithm>

namespace tower::space {

void Recording::advance(Flight& flight, const Controls& controls) {
    if (controls != m_entries.back().controls) {
        m_entries.push_back({flight.step, controls});
    }
    space::advance(flight, controls);
    m_lastStep = flight.step;
}

bool Recording::buy(Flight& flight, const Purchase& purchase) {
    const bool bought = flight.buy(purchase);
    if (bought) {
        m_entries.push_back({flight.step, m_entries.back().controls, purchase});
    }
    return bought;
}

bool Recording::replay(Flight& flight) const {
    if (flight.step >= m_lastStep || flight.isOver()) {
        return false;
    }
    const auto [first, end] =
        std::equal_range(m_entries.begin(), m_entries.end(), Entry{flight.step, {}},
                         [](const Entry& left, const Entry& right) { return left.step < right.step; });
    for (auto entry = first; entry != end; ++entry) {
        if (entry->purchase) {
            flight.buy(*entry->purchase);
        }
    }
    space::advance(flight, std::prev(end)->controls);
    return true;
}

} // namespace tower::space
