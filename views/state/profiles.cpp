#include "views/state/profiles.h"

#include "views/state/undo_history.h"

namespace tower {

/// An undo step holds the profile before and after, but applies only the fields in which the two differ. So if
/// Enemies sets the sword to 40 and Neutral then changes a level, undoing in Enemies restores the sword and keeps
/// the level.
class Profiles::Edit final : public QUndoCommand {
public:
    Edit(Profiles& profiles, const QString& name, Profile before, Profile after, Gesture gesture)
        : QUndoCommand(name), m_profiles(profiles), m_before(std::move(before)), m_after(std::move(after)),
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
        m_profiles.setWithoutUndo(withChange(m_profiles.open(), from, to));
    }

    Profiles& m_profiles;
    Profile m_before;
    Profile m_after;
    Gesture m_gesture;
};

void Profiles::edit(const QString& name, const Profile& edited, Gesture gesture) {
    if (edited == open()) {
        return;
    }
    const Profile before = open();
    m_history.pushInputs(new Edit(*this, name, before, edited, gesture));
    // An edit such as "Start blank" also changes fields that are not in view. Their own panes can undo that part.
    const auto recordPart = [&](const QString& place, auto Profile::* part) {
        if (place != m_history.place() && before.*part != open().*part) {
            Profile without = open();
            without.*part = before.*part;
            m_history.pushInputsOf(place, new Edit(*this, name, without, open(), gesture));
        }
    };
    recordPart(adventureFigures, &Profile::adventure);
    recordPart(neutralFigures, &Profile::neutral);
    recordPart(manorFigures, &Profile::manor);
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
