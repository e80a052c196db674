#pragma once

#include "views/layout/pane.h"
#include "views/space/career_file.h"

namespace tower::space {

class SpacePane : public Pane {
public:
    explicit SpacePane(const Playing& playing) : SpacePane(std::make_shared<CareerFile>(playing)) {}

private:
    explicit SpacePane(const std::shared_ptr<CareerFile>& file);
};

} // namespace tower::space
