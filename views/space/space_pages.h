#pragma once

#include "views/space/career_file.h"

class QWidget;

namespace tower::space {

QWidget* makeFlightPage(const std::shared_ptr<CareerFile>& file);
QWidget* makeHangarPage(const std::shared_ptr<CareerFile>& file);

} // namespace tower::space
