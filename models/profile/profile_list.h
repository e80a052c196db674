#pragma once

#include "models/common/error.h"
#include "models/profile/profile.h"

namespace tower {

/// The inputs that results are compared with.
struct Pin {
    Profile profile = {};
    /// The other profile that they were copied from. If empty they are the user's real ones, and the open ones a
    /// trial.
    QString copiedFrom = {};

    bool operator==(const Pin&) const = default;
};

/// What an exported file or a share code holds.
struct NamedProfile {
    static constexpr int format = Profile::format;
    static constexpr qint64 maxFileBytes = qint64(4) << 20;

    /// Empty for the first one, until it is renamed.
    QString name;
    Profile profile = {};
    std::optional<Pin> pin = {};

    /// Not a trial's.
    const Profile& realProfile() const { return pin && pin->copiedFrom.isEmpty() ? pin->profile : profile; }
    QString shownName() const;
    bool operator==(const NamedProfile&) const = default;

    Json toJson() const;
    /// Of a whole shelf, this takes the profile that was open.
    static NamedProfile fromJson(const Json& document);
};

/// All of a user's profiles, in one file so that a switch between them is saved whole or not at all.
struct ProfileList {
    static constexpr int format = Profile::format;
    static constexpr size_t mostProfiles = 50;

    NamedProfile open;
    std::vector<NamedProfile> others = {};

    /// In the order of the alphabet.
    QStringList names() const;
    void switchTo(const QString& name);
    /// Opens it. If its name is taken it gets a number, so that nothing is replaced.
    void add(NamedProfile added);
    /// Throws InputError for a name that is blank or taken.
    void rename(const QString& name);
    /// Does nothing to the only one.
    void removeOpen();
    bool operator==(const ProfileList&) const = default;

    Json toJson() const;
    static ProfileList fromJson(const Json& document);
};

} // namespace tower
