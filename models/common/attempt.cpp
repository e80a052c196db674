#include "models/common/attempt.h"

#include "models/common/error.h"
#include "models/common/progress.h"
#include "models/common/text.h"

namespace tower {

bool attempt(const std::function<void()>& action, const std::function<void(const QString& cause)>& failed) {
    QString cause;
    try {
        action();
        return true;
    } catch (const Cancelled&) {
        throw;
    } catch (const InputError& error) {
        cause = error.message();
    } catch (const std::exception& error) {
        cause = Text::tr("This could not be worked out, which is a fault of the program (%1).").arg(error.what());
    }
    failed(cause);
    return false;
}

} // namespace tower
