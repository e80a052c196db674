#include "views/common/session.h"

#include "views/common/theme.h"

#include <QRandomGenerator>

namespace tower {

class Session::Edit final : public QUndoCommand {
public:
    Edit(Session& session, const QString& name, Profile after)
        : QUndoCommand(name), m_session(session), m_before(session.profile()), m_after(std::move(after)),
          m_serial(session.m_editSerial), m_pane(session.preferences().pane) {}

    int id() const override { return m_serial; }
    void redo() override { revisit(m_after); }
    void undo() override {
        m_session.finishEdit();
        revisit(m_before);
    }

    bool mergeWith(const QUndoCommand* next) override {
        if (next->text() != text()) {
            return false;
        }
        m_after = static_cast<const Edit*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void revisit(const Profile& profile) {
        m_session.assign(profile);
        emit m_session.paneWanted(m_pane);
    }

    Session& m_session;
    Profile m_before;
    Profile m_after;
    int m_serial;
    QString m_pane;
};

namespace {

class RulesEdit final : public QUndoCommand {
public:
    RulesEdit(Session& session, const QString& name, RulebookPtr other)
        : QUndoCommand(name), m_session(session), m_other(std::move(other)) {}

    void redo() override { m_session.setRules(std::exchange(m_other, m_session.rules())); }
    void undo() override { redo(); }

private:
    Session& m_session;
    RulebookPtr m_other;
};

} // namespace

void Session::editRules(const QString& name, RulebookPtr rules) {
    m_history.push(new RulesEdit(*this, name, std::move(rules)));
}

void Session::edit(const QString& name, const Profile& changed) {
    if (changed != profile()) {
        m_history.push(new Edit(*this, name, changed));
    }
}

void Session::editOnce(const QString& name, const Profile& changed) {
    finishEdit();
    edit(name, changed);
    finishEdit();
}

void Session::open(const Profile& profile) {
    m_history.clear();
    assign(profile);
}

void Session::setShelf(const ProfileShelf& shelf) {
    const ProfileShelf before = std::exchange(m_shelf, shelf);
    // Undo must not carry one profile's edits into another.
    if (before.others != shelf.others || before.open.profile != shelf.open.profile) {
        open(shelf.open.profile);
    }
    if (before != shelf) {
        emit shelfChanged();
    }
}

void Session::assign(const Profile& profile) {
    m_shelf.open.profile = profile;
    emit profileChanged();
}

void Session::setPinned(bool pinned) {
    m_pinned = pinned ? std::optional(profile()) : std::nullopt;
    emit pinnedChanged();
}

void Session::setWallet(const Wallet& wallet) {
    if (std::exchange(m_wallet, wallet) != wallet) {
        emit walletChanged();
    }
}

qint64 Session::freshSeed() {
    constexpr int shortEnoughToType = 1'000'000;
    return m_countsSeeds ? ++m_lastSeed : QRandomGenerator::global()->bounded(shortEnoughToType);
}

void Session::practise(const Game& game, const QString& opening) {
    emit paneWanted("adventure");
    emit practiceWanted(game, opening);
}

void Session::tell(const QString& notice) {
    if (!m_notices.contains(notice)) {
        m_notices += notice;
        emit noticesChanged();
    }
}

void Session::dismissNotices() {
    m_notices.clear();
    emit noticesChanged();
}

void Session::setRules(RulebookPtr rules) {
    m_rules = std::move(rules);
    emit rulesChanged();
}

void Session::setPreferences(const Preferences& preferences) {
    const Preferences before = std::exchange(m_preferences, preferences);
    applyTheme(preferences.theme);
    if (before.theme != preferences.theme || before.notation != preferences.notation) {
        emit appearanceChanged();
    }
    if (before != preferences) {
        emit preferencesChanged();
    }
}

} // namespace tower
