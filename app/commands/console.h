#pragma once

namespace tower {

/// Makes the standard streams carry UTF-8, byte for byte. This does nothing except on Windows.
void useUtf8Streams();

/// Returns whether anyone can see standard error. On Windows that is so only if it goes to a file or a pipe.
bool isErrorStreamSeen();

} // namespace tower
