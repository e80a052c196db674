#pragma once

#include "models/common/text.h"

namespace tower {

/// Gives a printed amount its unit. Qt's plurals take only whole numbers, and so cannot do "1.5K tokens".
inline QString tokensWords(const QString& amount) {
    return amount == u"1" ? Text::tr("1 token") : Text::tr("%1 tokens").arg(amount);
}

} // namespace tower
