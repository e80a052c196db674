#pragma once

#include "models/neutral/neutral_inputs.h"
#include "models/report/advice.h"

namespace tower::neutral {

using NeutralAdvice = Advice<NeutralInputs>;

} // namespace tower::neutral
