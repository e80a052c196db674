#pragma once

namespace tower {

class DataFolder;

/// Closes the folder however the event loop ends. SIGTERM, SIGINT and SIGHUP end it with exit code 0 and ask
/// nothing. When a logout is announced, the folder is saved.
void closeOnShutdown(DataFolder& folder);

} // namespace tower
