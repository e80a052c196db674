#include "models/storage/document_store.h"

#include "models/common/error.h"
#include "models/common/text.h"
#include "models/common/text_file.h"

#include <QDir>
#include <QFileInfo>

namespace tower {
namespace {

constexpr qint64 largestDocument = qint64(32) << 20;

QString native(const QString& path) {
    return QDir::toNativeSeparators(path);
}

bool isAccepted(const QString& path, const DocumentStore::Accept& accept) {
    try {
        accept(Json::parse(readFile(path, largestDocument)));
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

DocumentStore::DocumentStore(QString path, int format) : m_path(std::move(path)), m_format(format) {}

QString DocumentStore::sibling(const QString& tag) const {
    const QFileInfo file(m_path);
    return file.dir().filePath(file.completeBaseName() + u'.' + tag + ".json");
}

QString DocumentStore::keepAside(const QString& path, const QString& tag) const {
    QString kept = sibling(tag);
    for (int number = 2; QFileInfo::exists(kept); ++number) {
        kept = sibling(tag + u'-' + QString::number(number));
    }
    if (!QDir().rename(path, kept)) {
        throw InputError(
            Cause::File,
            Text::tr("%1 cannot be moved out of the way, so changes are not saved.").arg(native(path)));
    }
    return kept;
}

bool DocumentStore::takeOwnership() {
    QDir().mkpath(QFileInfo(m_path).path());
    m_lock = std::make_unique<QLockFile>(m_path + ".lock");
    m_lock->setStaleLockTime(0);
    // A program killed while it took the lock leaves one with no owner in it, which Qt would honour for ever.
    if (qint64 owner = 0; !m_lock->getLockInfo(&owner, nullptr, nullptr)) {
        m_lock->removeStaleLockFile();
    }
    // Any other failure is the folder's, and saving will report it.
    return m_lock->tryLock(0) || m_lock->error() != QLockFile::LockFailedError;
}

DocumentStore::Outcome DocumentStore::offer(const QString& path, const Accept& accept, QStringList& notices) {
    // In a folder that cannot be entered, every file seems absent.
    if (const QFileInfo folder(QFileInfo(path).path());
        !QFileInfo::exists(path) && (!folder.isDir() || folder.isExecutable())) {
        return Outcome::Absent;
    }
    try {
        const QByteArray bytes = readFile(path, largestDocument);
        accept(Json::parse(bytes));
        m_known = bytes;
        return Outcome::Accepted;
    } catch (const InputError& error) {
        notices += Text::tr("%1 could not be opened: %2").arg(native(path), error.message());
        if (error.cause() == Cause::NewerFormat && path == m_path) {
            return Outcome::Newer;
        }
    }
    try {
        if (!m_readOnly) {
            notices.last() += u' ' + Text::tr("It is kept as %1.").arg(native(keepAside(path, "unreadable")));
        }
    } catch (const InputError& error) {
        m_readOnly = true;
        notices.last() += u' ' + error.message();
    }
    return Outcome::Rejected;
}

QStringList DocumentStore::load(const Accept& accept, Fallback fallback) {
    QStringList notices;
    const bool wasLocked = QFileInfo::exists(m_path + ".lock");
    m_readOnly = !takeOwnership();
    if (m_readOnly) {
        notices += Text::tr("Another Tower Companion window is open, so changes made in this one are not saved.");
    } else if (wasLocked) {
        notices += Text::tr("Tower Companion did not close properly last time. This is what it had last saved.");
    }
    Outcome outcome = offer(m_path, accept, notices);
    if (outcome == Outcome::Newer) {
        // The newer program must find its file where it left it, so we work in one of our own.
        const QString lastOfOurs = previousPath();
        m_path = sibling("format" + QString::number(m_format));
        notices.last() +=
            u' ' + Text::tr("It stays untouched there; this version saves to %1.").arg(native(m_path));
        outcome = offer(m_path, accept, notices);
        m_readOnly = m_readOnly || outcome == Outcome::Newer;
        if (outcome == Outcome::Absent && fallback == Fallback::PreviousCopy && isAccepted(lastOfOurs, accept)) {
            notices += Text::tr("The previous copy, %1, was opened instead.").arg(native(lastOfOurs));
            return notices;
        }
    }
    if (outcome != Outcome::Accepted && fallback == Fallback::PreviousCopy &&
        offer(previousPath(), accept, notices) == Outcome::Accepted) {
        notices += Text::tr("The previous copy, %1, was opened instead.").arg(native(previousPath()));
        try {
            if (!m_readOnly) {
                writeFile(m_path, *m_known);
            }
        } catch (const InputError& error) {
            notices += error.within(native(m_path)).message();
        }
    }
    return notices;
}

QStringList DocumentStore::save(const Json& document) {
    const QByteArray bytes = document.serialise();
    if (m_readOnly || bytes == m_known) {
        return {};
    }
    return within(native(m_path), [&] {
        QStringList notices;
        QDir().mkpath(QFileInfo(m_path).path());
        if (QFileInfo::exists(m_path) && readFile(m_path, largestDocument) != m_known) {
            notices += Text::tr("%1 was changed by another program. That version is kept as %2.")
                           .arg(native(m_path), native(keepAside(m_path, "changed")));
        }
        if (m_known) {
            writeFile(previousPath(), *m_known);
        }
        writeFile(m_path, bytes);
        m_known = bytes;
        return notices;
    });
}

} // namespace tower
