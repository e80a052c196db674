#pragma once

#include "models/wiki/finding.h"

class QWidget;

namespace tower::wiki {

/// The id of the fact that the editor picks for a figure, starting from our guess.
std::optional<QString> askWhichFact(QWidget* parent, const RulebookPtr& book, const Finding& finding);
/// Where the page's figure comes from. Empty if the editor thinks better of adopting it.
std::optional<QString> askForSource(QWidget* parent, const Finding& finding, const QString& offered);

} // namespace tower::wiki
