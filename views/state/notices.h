#pragma once

#include "models/common/text_file.h"
#include "views/state/observable.h"

#include <QStringList>

namespace tower {

/// Trouble that the user should know of. It stays until dismissed.
class Notices : public ChangeNotifier {
public:
    Notices() { connect(&ListenerFailures::instance(), &ListenerFailures::failed, this, &Notices::tell); }

    const QStringList& all() const { return m_notices; }
    Warn warn() {
        return [this](const QString& warning) { tell(warning); };
    }

    void tell(const QString& notice) {
        if (!m_notices.contains(notice)) {
            m_notices += notice;
            emit changed();
        }
    }

    void dismiss() {
        m_notices.clear();
        emit changed();
    }

private:
    QStringList m_notices;
};

} // namespace tower
