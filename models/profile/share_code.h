// A share code is a profile as text that can be pasted into a chat:
//
//   "TC1-" + base32(deflate(json) + crc32(json))
//
// The 1 is the version of the code. Deflate starts from a preset dictionary, a typical profile, which keeps codes
// short. Base 32 has only letters and digits, which chat programs do not take for markup.
//
// Reading is lenient. For example, in "try this: tc1-abcd efgh ... thanks!" it finds the prefix, skips whatever is
// no base-32 digit, and ignores what follows the checksum.
#pragma once

#include "models/profile/profile_list.h"

namespace tower {

inline constexpr qsizetype maxSharedBytes = qsizetype(256) << 10;
/// Base 32 takes 1.6 characters a byte. The rest is room for the spaces and line breaks that pasting adds.
inline constexpr qsizetype maxShareCodeLength = 4 * maxSharedBytes;

/// Throws InputError for a profile that is too large to share.
QString shareCodeOf(NamedProfile named);

/// The code may be in any letter case, with spaces, line breaks and quote marks in it, and with words around it.
/// Throws InputError.
NamedProfile readShareCode(const QString& text);

} // namespace tower
