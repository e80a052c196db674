#pragma once

#include "views/common/pane.h"

namespace tower {

class Session;

struct PaneEntry {
    /// For the --pane flag; also the name of its icon.
    QString id;
    QString group;
    QString title;
    Pane* (*build)(Session& session);
};

/// In the sidebar's order.
std::vector<PaneEntry> paneList();
QStringList paneIds();

} // namespace tower
