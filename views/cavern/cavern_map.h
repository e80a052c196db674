#pragma once

#include "models/cavern/cavern.h"
#include "views/game/map_view.h"

namespace tower::cavern {

class CavernMap : public MapView {
public:
    CavernMap();

    /// The cavern must outlive its showing.
    void present(const Cavern& cavern, QPoint chosenCell, bool marksReserved);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Cavern* m_cavern = nullptr;
    QPoint m_chosenCell;
    bool m_marksReserved = false;
};

} // namespace tower::cavern
