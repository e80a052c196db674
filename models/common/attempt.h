#pragma once

#include <QString>

#include <functional>

namespace tower {

/// The one boundary for errors, around game steps, timers and workers: no exception may unwind through Qt.
/// Runs the action and returns true. If it throws, `failed` gets the cause, ready to show. Only Cancelled passes.
bool attempt(const std::function<void()>& action, const std::function<void(const QString& cause)>& failed);

} // namespace tower
