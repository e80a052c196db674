#include "models/space/recording.h"

#include <algorithm>

namespace tower::space {

void Recording::advance(Run& run, const Controls& controls) {
    if (controls != m_entries.back().controls) {
        m_entries.push_back({run.step, controls});
    }
    space::advance(run, controls);
    m_lastStep = run.step;
}

bool Recording::buy(Run& run, const Purchase& purchase) {
    const bool bought = run.buy(purchase);
    if (bought) {
        m_entries.push_back({run.step, m_entries.back().controls, purchase});
    }
    return bought;
}

bool Recording::replay(Run& run) const {
    if (run.step >= m_lastStep || run.isOver()) {
        return false;
    }
    const auto [first, end] =
        std::equal_range(m_entries.begin(), m_entries.end(), Entry{run.step, {}},
                         [](const Entry& left, const Entry& right) { return left.step < right.step; });
    for (auto entry = first; entry != end; ++entry) {
        if (entry->purchase) {
            run.buy(*entry->purchase);
        }
    }
    space::advance(run, std::prev(end)->controls);
    return true;
}

} // namespace tower::space
