#pragma once

#include "models/storage/document_store.h"
#include "views/state/data_folder.h"

namespace tower {

/// Keeps one file of the data folder up to date, and tells the user of any trouble with it.
class AutoSave : public QObject {
public:
    AutoSave(DataFolder& folder, QString fileName, int format, std::function<Json()> contents);

    void load(const DocumentStore::Accept& accept,
              DocumentStore::Fallback fallback = DocumentStore::Fallback::PreviousCopy);
    /// The user has changed something. It is saved shortly, along with the folder's other files.
    void changed();
    /// The same for a change that nobody would miss, such as the window's place. Closing never asks about it.
    void changedInPassing();
    /// From now on the file stays as it is, and any change counts as unsaved for this reason.
    void stopSaving(const QString& reason);

    /// Writes the file if it has changed. Throws InputError if that fails.
    void save();
    bool hasUnsavedWork() const;
    const QString& whyUnsaved() const { return m_whyUnsaved; }
    const QString& fileName() const { return m_fileName; }
    Json contents() const { return m_contents(); }

private:
    DataFolder& m_folder;
    QString m_fileName;
    std::optional<DocumentStore> m_store;
    std::function<Json()> m_contents;
    bool m_needsSave = false;
    bool m_holdsUsersWork = false;
    QString m_whyUnsaved;
    /// Set by stopSaving. Contents that equal these again, as after an undo, are not unsaved.
    std::optional<QByteArray> m_contentsWhenStopped;
};

} // namespace tower
