#include "views/state/data_folder.h"

#include "models/common/text.h"

namespace tower {

DataFolder::DataFolder(QString path, Notices& notices) : m_path(std::move(path)), m_notices(notices) {
    constexpr int pauseMilliseconds = 500;
    if (!m_path.isEmpty()) {
        m_lock.emplace(m_path);
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &DataFolder::saveNow);
}

QString DataFolder::whyUnsaved() const {
    if (m_lock && m_lock->state() == FolderLock::State::OtherMachine) {
        return Text::tr("Nothing is saved, since the computer %1 has locked your data. If Tower Companion is not "
                        "open there, take it over.")
            .arg(m_lock->otherMachine());
    }
    return m_lock && m_lock->state() == FolderLock::State::OtherWindow
               ? Text::tr("Another Tower Companion window is open, so changes made in this one are not saved.")
               : QString();
}

void DataFolder::takeOver() {
    m_lock.value().takeOver();
    saveNow();
    emit ownerChanged();
}

void DataFolder::saveSoon() {
    if (m_lock && !m_pause.isActive()) {
        m_pause.start();
    }
}

void DataFolder::saveNow() {
    m_pause.stop();
    if (m_lock && m_lock->isOwned()) {
        emit saving();
    }
}

void DataFolder::close() {
    emit closing();
    saveNow();
    if (m_lock) {
        m_lock->release();
    }
}

} // namespace tower
