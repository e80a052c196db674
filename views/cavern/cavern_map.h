#pragma once

#include "models/cavern/cavern.h"
#include "views/game/map_view.h"

namespace tower::cavern {

class CavernMap : public MapView {
public:
    CavernMap();

    /// The map keeps a pointer to the cavern, which must stay alive while it is shown.
    void present(const Cavern& cavern, QPoint chosenCell, bool marksReserved);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Cavern* m_cavern = nullptr;
    QPoint m_chosenCell;
    bool m_marksReserved = false;
};

} // namespace tower::cavern
