#include "models/storage/document_store.h"

#include "models/common/error.h"
#include "models/common/text.h"
#include "models/common/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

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

DocumentStore::DocumentStore(const FolderLock& lock, QString path, int format)
    : m_lock(lock), m_path(std::move(path)), m_format(format) {}

QString DocumentStore::sibling(const QString& tag) const {
    const QFileInfo file(m_path);
    return file.dir().filePath(file.completeBaseName() + u'.' + tag + ".json");
}

QString DocumentStore::moveAside(const QString& path, const QString& tag) const {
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

DocumentStore::LoadResult DocumentStore::tryLoad(const QString& path, const Accept& accept, QStringList& notices) {
    // In a folder that cannot be entered, every file seems absent.
    if (const QFileInfo folder(QFileInfo(path).path());
        !QFileInfo::exists(path) && (!folder.isDir() || folder.isExecutable())) {
        return LoadResult::Absent;
    }
    try {
        const QByteArray bytes = readFile(path, largestDocument);
        accept(Json::parse(bytes));
        // m_known stays unset for a file that lost letters in reading, so the next save moves the original aside.
        if (isLossyText(bytes)) {
            notices += notUtf8Warning(path);
        } else {
            m_lastBytes = bytes;
        }
        return LoadResult::Accepted;
    } catch (const InputError& error) {
        notices += Text::tr("%1 could not be opened: %2").arg(native(path), error.message());
        if (error.cause() == Cause::NewerFormat && path == m_path) {
            return LoadResult::Newer;
        }
    }
    try {
        if (isWritable()) {
            notices.last() += u' ' + Text::tr("It is kept as %1.").arg(native(moveAside(path, "unreadable")));
        }
    } catch (const InputError& error) {
        m_readOnly = true;
        notices.last() += u' ' + error.message();
    }
    return LoadResult::Rejected;
}

QStringList DocumentStore::load(const Accept& accept, Fallback fallback) {
    QStringList notices;
    LoadResult result = tryLoad(m_path, accept, notices);
    if (result == LoadResult::Newer) {
        // The newer program must find its file where it left it, so we work in one of our own.
        const QString lastOfOurs = previousPath();
        m_path = sibling("format" + QString::number(m_format));
        notices.last() +=
            u' ' + Text::tr("It stays untouched there; this version saves to %1.").arg(native(m_path));
        result = tryLoad(m_path, accept, notices);
        m_readOnly = m_readOnly || result == LoadResult::Newer;
        if (result == LoadResult::Absent && fallback == Fallback::PreviousCopy && isAccepted(lastOfOurs, accept)) {
            notices += Text::tr("The previous copy, %1, was opened instead.").arg(native(lastOfOurs));
            return notices;
        }
    }
    if (result != LoadResult::Accepted && fallback == Fallback::PreviousCopy &&
        tryLoad(previousPath(), accept, notices) == LoadResult::Accepted) {
        notices += Text::tr("The previous copy, %1, was opened instead.").arg(native(previousPath()));
        try {
            if (isWritable() && m_lastBytes) {
                writeFile(m_path, *m_lastBytes);
            }
        } catch (const InputError& error) {
            notices += error.within(native(m_path)).message();
        }
    }
    return notices;
}

QStringList DocumentStore::save(const Json& document) {
    const QByteArray bytes = document.serialise();
    if (!m_lock.isOwned() || bytes == m_lastBytes) {
        return {};
    }
    return within(native(m_path), [&] {
        if (m_readOnly) {
            throw InputError(Cause::File, Text::tr("This file could not be opened, so it is not overwritten."));
        }
        // A larger file would be refused at the next start.
        if (bytes.size() > largestDocument) {
            throw InputError(Cause::BeyondLimit, Text::tr("The file is larger than the limit of %1.")
                                                     .arg(QLocale().formattedDataSize(largestDocument, 0)));
        }
        QStringList notices;
        QDir().mkpath(QFileInfo(m_path).path());
        if (QFileInfo::exists(m_path) && readFile(m_path, largestDocument) != m_lastBytes) {
            notices += Text::tr("%1 was changed by another program. That version is kept as %2.")
                           .arg(native(m_path), native(moveAside(m_path, "changed")));
        }
        if (m_lastBytes) {
            writeFile(previousPath(), *m_lastBytes);
        }
        writeFile(m_path, bytes);
        m_lastBytes = bytes;
        return notices;
    });
}

} // namespace tower
