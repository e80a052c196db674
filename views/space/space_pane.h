#pragma once

#include "views/layout/pane.h"
#include "views/space/career_file.h"

namespace tower::space {

class SpacePane : public Pane {
public:
    explicit SpacePane(const std::shared_ptr<CareerFile>& file);
};

} // namespace tower::space
