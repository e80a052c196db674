#pragma once

#include "views/common/pane.h"
#include "views/space/career_file.h"

namespace tower {

class SpacePane : public Pane {
public:
    explicit SpacePane(Session& session) : SpacePane(std::make_shared<space::CareerFile>(session)) {}

private:
    explicit SpacePane(const std::shared_ptr<space::CareerFile>& file);
};

} // namespace tower
