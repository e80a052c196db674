#pragma once

namespace tower {

class DataFolder;

/// Closes the folder however the event loop ends. SIGTERM, SIGINT, SIGHUP and a logout end it with exit code 0,
/// asking nothing.
void closeOnShutdown(DataFolder& folder);

} // namespace tower
