#pragma once

#include "views/layout/pane.h"

namespace tower {

struct Session;

/// Brings the pane of this id into view.
using PaneOpener = std::function<Pane&(const QString& id)>;

struct PaneEntry {
    /// What Undo takes back while the pane is in view.
    enum class Undoes { PaneInputs, PageInputs, Rules };

    /// For the --pane flag; also the name of its icon.
    QString id;
    QString group;
    QString title;
    std::function<Pane*(Session& session, const PaneOpener& open)> build;
    /// What F1 says.
    QString help;
    Undoes undoes = Undoes::PaneInputs;
    /// Whether the example profile fills some of its fields.
    bool hasExample = false;
};

/// In the sidebar's order.
std::vector<PaneEntry> paneList();
QStringList paneIds();

} // namespace tower
