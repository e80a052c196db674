#pragma once

#include <QtGlobal>

namespace tower {

/// A range of characters in a text. The first character has position 0.
struct Span {
    qsizetype start = 0;
    qsizetype length = 0;
};

} // namespace tower
