#include "views/state/auto_save.h"

#include "models/common/error.h"

#include <QDir>

namespace tower {

AutoSave::AutoSave(DataFolder& folder, QString fileName, int format, std::function<Json()> contents)
    : m_folder(folder), m_fileName(std::move(fileName)), m_contents(std::move(contents)) {
    if (folder.lock()) {
        m_store.emplace(*folder.lock(), QDir(folder.path()).filePath(m_fileName), format);
        folder.add(*this);
    }
}

void AutoSave::load(const DocumentStore::Accept& accept, DocumentStore::Fallback fallback) {
    if (m_store) {
        std::ranges::for_each(m_store->load(accept, fallback), m_folder.notices().warn());
    }
}

void AutoSave::changed() {
    m_holdsUsersWork = true;
    changedInPassing();
}

void AutoSave::changedInPassing() {
    m_needsSave = true;
    m_folder.saveSoon();
}

void AutoSave::stopSaving(const QString& reason) {
    m_whyUnsaved = reason;
    m_contentsWhenStopped = contents().serialise();
}

void AutoSave::save() {
    if (!m_needsSave || m_contentsWhenStopped) {
        return;
    }
    try {
        std::ranges::for_each(m_store->save(contents()), m_folder.notices().warn());
    } catch (const InputError& error) {
        m_whyUnsaved = error.message();
        throw;
    }
    m_needsSave = false;
    m_holdsUsersWork = false;
}

bool AutoSave::hasUnsavedWork() const {
    return m_contentsWhenStopped ? contents().serialise() != *m_contentsWhenStopped : m_holdsUsersWork;
}

} // namespace tower
