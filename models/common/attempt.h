#pragma once

#include <QString>

#include <functional>

namespace tower {

/// Runs the action and returns true. If the action throws a std::exception, this passes a message for the user to
/// `failed` and returns false. Only Cancelled is rethrown.
///
/// No exception may unwind through Qt, so game steps, timers and background work are wrapped in this. It also
/// reports a bug, such as std::out_of_range. Code that expects only bad input catches InputError itself.
bool attempt(const std::function<void()>& action, const std::function<void(const QString& cause)>& failed);

} // namespace tower
