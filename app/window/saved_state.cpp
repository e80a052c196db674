#include "app/window/saved_state.h"

#include "models/common/text.h"

#include <QDir>

namespace tower {

SavedState::SavedState(Session& session, const QString& folder)
    : m_session(session), m_profile(QDir(folder).filePath("profile.json"), Profile::format),
      m_preferences(QDir(folder).filePath("preferences.json"), Preferences::format) {
    // Saving waits for the disk, which must not hold up the repaint after a key.
    constexpr int pauseMilliseconds = 200;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &SavedState::flush);
}

SavedState::~SavedState() {
    flush();
}

QStringList SavedState::load() {
    QStringList notices =
        m_profile.load([this](const Json& document) { m_session.open(Profile::fromJson(document)); });
    notices += m_preferences.load(
        [this](const Json& document) { m_session.setPreferences(Preferences::fromJson(document)); });
    if (const QString path = m_session.preferences().rulesFile; !path.isEmpty()) {
        try {
            m_session.setRules(Rulebook::withOverridesFrom(path));
        } catch (const InputError& error) {
            notices += Text::tr("Your rules file is not in use; the built-in rules are. %1").arg(error.message());
        }
    }
    const auto saveOn = [this](void (Session::*change)(), bool& changed) {
        connect(&m_session, change, this, [this, &changed] {
            changed = true;
            if (!m_pause.isActive()) {
                m_pause.start();
            }
        });
    };
    saveOn(&Session::profileChanged, m_profileChanged);
    saveOn(&Session::preferencesChanged, m_preferencesChanged);
    notices.removeDuplicates();
    return notices;
}

void SavedState::flush() {
    const auto save = [this](DocumentStore& store, bool& changed, const Json& document) {
        try {
            for (const QString& message : changed ? store.save(document) : QStringList()) {
                emit notice(message);
            }
            changed = false;
        } catch (const InputError& error) {
            emit notice(Text::tr("Your changes are not saved. %1").arg(error.message()));
        }
    };
    m_pause.stop();
    save(m_profile, m_profileChanged, m_session.profile().toJson());
    save(m_preferences, m_preferencesChanged, m_session.preferences().toJson());
}

} // namespace tower
