#pragma once

#include "views/space/career_file.h"

class QWidget;

namespace tower::space {

/// Each page keeps the file alive, since a run in progress is settled as its page closes.
QWidget* makeFlightPage(const std::shared_ptr<CareerFile>& file);
QWidget* makeHangarPage(const std::shared_ptr<CareerFile>& file);

} // namespace tower::space
