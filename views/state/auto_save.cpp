#include "views/state/auto_save.h"

#include "models/common/attempt.h"
#include "models/common/text.h"

#include <QDir>

namespace tower {

AutoSave::AutoSave(DataFolder& folder, const QString& fileName, int format, std::function<Json()> contents)
    : m_folder(folder), m_contents(std::move(contents)) {
    if (folder.lock()) {
        m_store.emplace(*folder.lock(), QDir(folder.path()).filePath(fileName), format);
        connect(&folder, &DataFolder::saving, this, &AutoSave::save);
    }
}

void AutoSave::load(const DocumentStore::Accept& accept, DocumentStore::Fallback fallback) {
    if (m_store) {
        std::ranges::for_each(m_store->load(accept, fallback), m_folder.notices().warn());
    }
}

void AutoSave::changed() {
    m_pending = true;
    m_folder.saveSoon();
}

void AutoSave::save() {
    m_pending = m_pending &&
                !attempt([this] { std::ranges::for_each(m_store->save(m_contents()), m_folder.notices().warn()); },
                         [this](const QString& cause) {
                             m_folder.notices().tell(Text::tr("Your changes are not saved. %1").arg(cause));
                         });
}

} // namespace tower
