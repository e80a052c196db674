#pragma once

#include "models/storage/document_store.h"
#include "views/state/data_folder.h"

namespace tower {

/// Keeps one file of the data folder up to date, and tells the user of any trouble with it.
class AutoSave : public QObject {
public:
    AutoSave(DataFolder& folder, const QString& fileName, int format, std::function<Json()> contents);

    void load(const DocumentStore::Accept& accept,
              DocumentStore::Fallback fallback = DocumentStore::Fallback::PreviousCopy);
    /// Saves shortly, along with the folder's other files.
    void changed();

private:
    void save();

    DataFolder& m_folder;
    std::optional<DocumentStore> m_store;
    std::function<Json()> m_contents;
    bool m_pending = false;
};

} // namespace tower
