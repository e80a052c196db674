#pragma once

#include "models/storage/document_store.h"
#include "views/common/session.h"

#include <QTimer>

namespace tower {

/// Fills a session from the data folder, and writes each change back shortly after it is made.
class SavedState : public QObject {
    Q_OBJECT

public:
    SavedState(Session& session, const QString& folder);
    ~SavedState() override;

    /// Returns what the user needs to be told.
    QStringList load();
    void flush();

signals:
    void notice(const QString& message);

private:
    Session& m_session;
    DocumentStore m_profile;
    DocumentStore m_preferences;
    bool m_profileChanged = false;
    bool m_preferencesChanged = false;
    QTimer m_pause;
};

} // namespace tower
