#pragma once

#include "views/layout/pane.h"

namespace tower {

struct Session;

/// Brings the pane of this id into view.
using PaneOpener = std::function<Pane&(const QString& id)>;

struct PaneEntry {
    /// What Undo takes back while the pane is in view.
    enum class Undoes { PaneInputs, PageInputs, AdventureFigures, NeutralFigures, ManorFigures, Rules };

    /// For the --pane flag; also the name of its icon.
    QString id;
    QString group;
    QString title;
    std::function<Pane*(Session& session, const PaneOpener& open)> build;
    /// What F1 says.
    QString help;
    Undoes undoes = Undoes::PaneInputs;
    /// An extra is folded away in the sidebar. Since its title says little, this says what it is for.
    QString purposeAsExtra = {};

    /// Returns where in the undo history the edits on this page belong.
    QString undoPlace(const QString& page) const;
};

/// In the sidebar's order.
std::vector<PaneEntry> paneList();
QStringList paneIds();

} // namespace tower
