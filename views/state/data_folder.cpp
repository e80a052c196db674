#include "views/state/data_folder.h"

#include "models/common/error.h"
#include "views/state/auto_save.h"

#include <QDateTime>
#include <QDir>

namespace tower {
namespace {

constexpr int pauseMilliseconds = 500;
/// On Windows a virus scanner or a sync client can hold a file for a moment.
constexpr int retryMilliseconds = 2000;

} // namespace

DataFolder::DataFolder(QString path, Notices& notices) : m_path(std::move(path)), m_notices(notices) {
    if (!m_path.isEmpty()) {
        m_lock.emplace(m_path);
    }
    m_saveTimer.setSingleShot(true);
    connect(&m_saveTimer, &QTimer::timeout, this, &DataFolder::saveNow);
}

void DataFolder::add(AutoSave& file) {
    m_files += &file;
    connect(&file, &QObject::destroyed, this, [this, added = &file] { m_files.removeOne(added); });
}

void DataFolder::saveSoon() {
    if (m_lock && !m_saveTimer.isActive()) {
        m_saveTimer.start(pauseMilliseconds);
    }
}

void DataFolder::saveNow() {
    m_saveTimer.stop();
    QStringList failures;
    for (AutoSave* file : std::as_const(m_files)) {
        attempt([file] { file->save(); }, [&](const QString& cause) { failures += cause; });
    }
    if (!failures.isEmpty()) {
        m_saveTimer.start(retryMilliseconds);
    }
    if (std::exchange(m_saveFailures, failures) != failures) {
        emit saveFailuresChanged();
    }
}

QStringList DataFolder::unsavedWork() const {
    QStringList reasons;
    for (const AutoSave* file : m_files) {
        if (file->hasUnsavedWork()) {
            reasons += file->whyUnsaved();
        }
    }
    return reasons;
}

QString DataFolder::saveUnsavedWorkIn(const QString& parent) const {
    const QDir folder(
        QDir(parent).filePath("tower-companion-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss")));
    QDir().mkpath(folder.path());
    for (const AutoSave* file : m_files) {
        if (file->hasUnsavedWork()) {
            const QString path = folder.filePath(file->fileName());
            within(QDir::toNativeSeparators(path), [&] { writeFile(path, file->contents().serialise()); });
        }
    }
    return folder.path();
}

void DataFolder::close() {
    settleGames();
    saveNow();
    m_saveTimer.stop();
    if (m_lock) {
        m_lock->release();
    }
}

} // namespace tower
