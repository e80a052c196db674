#pragma once

#include <QtGlobal>

namespace tower {

/// A stretch of a text, counted from 0.
struct Span {
    qsizetype start = 0;
    qsizetype length = 0;
};

} // namespace tower
