#pragma once

#include "models/storage/document_store.h"

#include <QTimer>

namespace tower {

class Session;

/// Keeps one file of the data folder up to date, and has the session tell the user of any trouble with it.
/// In a session with no data folder it does nothing.
class AutoSave {
public:
    AutoSave(Session& session, const QString& fileName, int format, std::function<Json()> contents);
    /// Saves what is pending, so `contents` must still work.
    ~AutoSave() { flush(); }
    AutoSave(const AutoSave&) = delete;
    AutoSave& operator=(const AutoSave&) = delete;

    void load(const DocumentStore::Accept& accept,
              DocumentStore::Fallback fallback = DocumentStore::Fallback::PreviousCopy);
    /// Saves shortly: waiting for the disk must not hold up the repaint after a key.
    void changed();
    void flush();

private:
    Session& m_session;
    std::optional<DocumentStore> m_store;
    std::function<Json()> m_contents;
    QTimer m_pause;
    bool m_pending = false;
};

} // namespace tower
