#include "views/state/profiles.h"

#include "views/state/undo_history.h"

namespace tower {

/// An undo step holds the profile before and after, but applies only the fields in which the two differ. So if
/// Enemies sets the sword to 40 and Neutral then changes a level, undoing in Enemies restores the sword and keeps
/// the level.
class Profiles::Edit final : public QUndoCommand {
public:
    Edit(Profiles& profiles, const QString& name, Profile after, Gesture gesture)
        : QUndoCommand(name), m_profiles(profiles), m_before(profiles.open()), m_after(std::move(after)),
          m_gesture(gesture) {}

    int id() const override { return static_cast<int>(m_gesture); }
    void redo() override { apply(m_before, m_after); }
    void undo() override { apply(m_after, m_before); }

    bool mergeWith(const QUndoCommand* next) override {
        const auto* edit = static_cast<const Edit*>(next);
        m_after = withChange(m_after, edit->m_before, edit->m_after);
        setObsolete(m_after == m_before);
        return true;
    }

private:
    void apply(const Profile& from, const Profile& to) {
        m_profiles.m_profileList.open.profile = withChange(m_profiles.open(), from, to);
        emit m_profiles.changed();
    }

    Profiles& m_profiles;
    Profile m_before;
    Profile m_after;
    Gesture m_gesture;
};

void Profiles::edit(const QString& name, const Profile& edited, Gesture gesture) {
    if (edited != open()) {
        m_history.pushInputs(new Edit(*this, name, edited, gesture));
    }
}

void Profiles::setWithoutUndo(const Profile& changedProfile) {
    if (open() != changedProfile) {
        m_profileList.open.profile = changedProfile;
        emit changed();
    }
}

void Profiles::setPin(std::optional<Pin> pin) {
    m_profileList.open.pin = std::move(pin);
    emit changed();
}

void Profiles::setProfileList(const ProfileList& profileList) {
    const ProfileList before = std::exchange(m_profileList, profileList);
    if (before.others != profileList.others || before.open.profile != profileList.open.profile) {
        m_history.forgetInputs();
    }
    if (before != profileList) {
        emit changed();
    }
}

} // namespace tower
