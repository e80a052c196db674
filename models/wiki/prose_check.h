#pragma once

#include "models/wiki/figure_judge.h"

namespace tower {

/// The figures in the sentences outside tables.
void checkProse(const FigureJudge& judge, const QString& pageTitle, PageCheck& check);

/// The parameters of the templates that we know. The page's title may be empty.
void checkTemplates(const FigureJudge& judge, const QString& pageTitle, PageCheck& check);

} // namespace tower
