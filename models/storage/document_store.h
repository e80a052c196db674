#pragma once

#include "models/common/json.h"
#include "models/storage/folder_lock.h"

#include <functional>
#include <optional>

namespace tower {

/// One saved JSON file. It is replaced atomically, its previous contents are kept beside it, and nothing that we
/// could not read, or did not write, is ever overwritten.
class DocumentStore {
public:
    /// Throws InputError to reject a document.
    using Accept = std::function<void(const Json&)>;

    /// `format` is the newest version that the caller reads and the one that it writes.
    DocumentStore(const FolderLock& lock, QString path, int format);

    enum class Fallback { PreviousCopy, None };

    /// Offers the file, or failing that its previous copy. Returns what the user needs to be told.
    QStringList load(const Accept& accept, Fallback fallback = Fallback::PreviousCopy);
    /// Does nothing unless the folder's lock is held. Throws InputError, leaving the last save whole.
    QStringList save(const Json& document);

    const QString& path() const { return m_path; }
    QString previousPath() const { return sibling("previous"); }

private:
    enum class LoadResult { Absent, Accepted, Rejected, Newer };

    QString sibling(const QString& tag) const;
    LoadResult offer(const QString& path, const Accept& accept, QStringList& notices);
    /// Moves a file to a name that nothing writes to.
    QString keepAside(const QString& path, const QString& tag) const;
    bool isWritable() const { return m_lock.isOwned() && !m_readOnly; }

    const FolderLock& m_lock;
    QString m_path;
    int m_format;
    /// Set where saving would overwrite what we could not read.
    bool m_readOnly = false;
    /// What we last read from the file or wrote to it.
    std::optional<QByteArray> m_known;
};

} // namespace tower
