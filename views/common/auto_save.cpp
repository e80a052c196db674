#include "views/common/auto_save.h"

#include "models/common/text.h"
#include "views/common/session.h"

#include <QDir>

namespace tower {

AutoSave::AutoSave(Session& session, const QString& fileName, int format, std::function<Json()> contents)
    : m_session(session), m_contents(std::move(contents)) {
    constexpr int pauseMilliseconds = 500;
    if (!session.dataFolder().isEmpty()) {
        m_store.emplace(QDir(session.dataFolder()).filePath(fileName), format);
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    QObject::connect(&m_pause, &QTimer::timeout, [this] { flush(); });
}

void AutoSave::load(const DocumentStore::Accept& accept, DocumentStore::Fallback fallback) {
    for (const QString& notice : m_store ? m_store->load(accept, fallback) : QStringList()) {
        m_session.tell(notice);
    }
}

void AutoSave::changed() {
    m_pending = m_store.has_value();
    if (m_pending && !m_pause.isActive()) {
        m_pause.start();
    }
}

void AutoSave::flush() {
    m_pause.stop();
    try {
        for (const QString& notice : m_pending ? m_store->save(m_contents()) : QStringList()) {
            m_session.tell(notice);
        }
        m_pending = false;
    } catch (const InputError& error) {
        m_session.tell(Text::tr("Your changes are not saved. %1").arg(error.message()));
    }
}

} // namespace tower
