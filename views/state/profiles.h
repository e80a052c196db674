#pragma once

#include "models/profile/profile_list.h"
#include "views/state/observable.h"

namespace tower {

class UndoHistory;

/// Edits in a row with the same gesture, such as the keys of one typed number, are one undo step.
enum class Gesture : int { Single = -1 };

/// The user's profiles, and the one way to change them.
class Profiles : public ChangeNotifier {
public:
    explicit Profiles(UndoHistory& history) : m_history(history) {}

    const Profile& open() const { return m_profileList.open.profile; }
    const std::optional<Pin>& pin() const { return m_profileList.open.pin; }
    const ProfileList& profileList() const { return m_profileList; }

    Gesture newGesture() { return static_cast<Gesture>(m_gestures++); }
    void edit(const QString& name, const Profile& edited, Gesture gesture = Gesture::Single);
    /// Changes the profile without an undo step, as for the room that a walk has reached.
    void setWithoutUndo(const Profile& changedProfile);
    void setPin(std::optional<Pin> pin);
    /// A switch to another profile forgets the edits of the one before.
    void setProfileList(const ProfileList& profileList);

private:
    class Edit;

    UndoHistory& m_history;
    ProfileList m_profileList;
    int m_gestures = 0;
};

} // namespace tower
