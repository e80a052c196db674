#pragma once

#include "models/wiki/finding.h"

#include <QWidget>

namespace tower::wiki {

/// Shows each line that would change, and an edit summary to copy. It returns the corrections that the user goes
/// ahead with.
std::vector<Finding> chooseCorrections(QWidget* parent, const Rulebook& book, const QString& text,
                                       const PageCheck& check);

} // namespace tower::wiki
