#pragma once

#include "models/common/error.h"
#include "models/profile/profile.h"

namespace tower {

/// The inputs that results are compared with.
struct Pin {
    Profile profile = {};
    /// This names the other profile that the inputs were copied from. If it is empty, the pinned inputs are the
    /// user's real ones, and the open ones are a trial.
    QString copiedFrom = {};

    bool operator==(const Pin&) const = default;
};

/// A NamedProfile is what an exported file or a share code holds.
struct NamedProfile {
    static constexpr int format = Profile::format;
    static constexpr qint64 maxFileBytes = qint64(4) << 20;

    /// The first profile's name is empty until the user renames it.
    QString name;
    Profile profile = {};
    std::optional<Pin> pin = {};

    /// Returns the user's real inputs, which during a trial are the pinned ones.
    const Profile& realProfile() const { return pin && pin->copiedFrom.isEmpty() ? pin->profile : profile; }
    QString shownName() const;
    bool operator==(const NamedProfile&) const = default;

    Json toJson() const;
    /// Given the document of a whole ProfileList, this takes the profile that was open.
    static NamedProfile fromJson(const Json& document);
};

/// All of a user's profiles, in one file so that a switch between them is saved whole or not at all.
struct ProfileList {
    static constexpr int format = Profile::format;
    static constexpr size_t mostProfiles = 50;

    NamedProfile open;
    std::vector<NamedProfile> others = {};

    /// The names are in alphabetical order.
    QStringList names() const;
    void switchTo(const QString& name);
    /// Adds the profile and opens it. If its name is taken it gets a number, so that nothing is replaced.
    void add(NamedProfile added);
    /// Throws InputError for a name that is blank or taken.
    void rename(const QString& name);
    /// Deletes the open profile and opens another. It does nothing if there is no other.
    void removeOpen();
    bool operator==(const ProfileList&) const = default;

    Json toJson() const;
    static ProfileList fromJson(const Json& document);
};

} // namespace tower
