#pragma once

#include "models/profile/profile_list.h"

namespace tower {

inline constexpr qsizetype maxSharedBytes = qsizetype(256) << 10;

/// "TC1-", then in base 32 the profile's JSON, deflated, and its CRC-32. Chat programs take no letter or digit for
/// markup. Throws InputError for a profile that is too large to share.
QString shareCodeOf(const NamedProfile& named);

/// In any letter case, with any spaces, line breaks and quote marks in it, and with words around it.
NamedProfile readShareCode(const QString& text);

} // namespace tower
