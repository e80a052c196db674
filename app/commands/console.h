#pragma once

namespace tower {

/// From now on the standard streams carry UTF-8, byte for byte. Only Windows needs telling.
void useUtf8Streams();

/// False for a window on Windows, unless whoever started it has redirected its streams.
bool isErrorStreamSeen();

} // namespace tower
