#pragma once

#include "models/rulebook/rulebook.h"

class QWidget;

namespace tower {

/// Shows the rules as a Lua module or a template, with their usage page, to be copied or saved.
void showPublishDialog(QWidget* parent, const RulebookPtr& book);

} // namespace tower
