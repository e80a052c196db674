// A DocumentStore loads and saves one JSON file without ever losing a user's data. The file is replaced atomically,
// and nothing that we could not read, or did not write, is overwritten. For profile.json it may make these files:
//
//   profile.previous.json     the contents before the last save
//   profile.unreadable.json   a file that load() rejected
//   profile.changed.json      a version that another program wrote while we were running
//   profile.format2.json      where a release of format 2 saves, if profile.json has a newer format
//
// For example, if profile.json is cut off, load() renames it to profile.unreadable.json, opens
// profile.previous.json instead, writes that back as profile.json, and returns notices that tell the user so.
#pragma once

#include "models/common/json.h"
#include "models/storage/folder_lock.h"

#include <functional>
#include <optional>

namespace tower {

class DocumentStore {
public:
    /// An Accept reads the document into the caller's value, or throws InputError to reject it.
    using Accept = std::function<void(const Json&)>;

    /// `format` is the newest version that the caller reads and the one that it writes.
    DocumentStore(const FolderLock& lock, QString path, int format);

    enum class Fallback { PreviousCopy, None };

    /// Passes the file to `accept`, or failing that its previous copy. Returns notices for the user.
    QStringList load(const Accept& accept, Fallback fallback = Fallback::PreviousCopy);
    /// Saves the document if the folder's lock is held, and returns notices for the user. Throws InputError,
    /// leaving the last save whole.
    QStringList save(const Json& document);

    const QString& path() const { return m_path; }
    QString previousPath() const { return sibling("previous"); }

private:
    enum class LoadResult { Absent, Accepted, Rejected, Newer };

    QString sibling(const QString& tag) const;
    LoadResult tryLoad(const QString& path, const Accept& accept, QStringList& notices);
    /// Moves a file to a name that nothing writes to.
    QString moveAside(const QString& path, const QString& tag) const;
    bool isWritable() const { return m_lock.isOwned() && !m_readOnly; }

    const FolderLock& m_lock;
    QString m_path;
    int m_format;
    /// This is set where saving would overwrite what we could not read.
    bool m_readOnly = false;
    /// These are the bytes that we last read from the file or wrote to it.
    std::optional<QByteArray> m_lastBytes;
};

} // namespace tower
