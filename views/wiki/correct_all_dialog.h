#pragma once

#include "models/wiki/finding.h"

#include <QWidget>

namespace tower::wiki {

/// Lists each possible change with a tick, and offers an edit summary of the ticked ones. It returns those in the
/// order of the text, or none if the user cancels.
std::vector<Finding> chooseCorrections(QWidget* parent, const Rulebook& book, const QString& text,
                                       const PageCheck& check);

} // namespace tower::wiki
