#include "models/profile/profile_migration.h"

#include "models/profile/profile.h"

namespace tower {
namespace {

Json objectIn(const Json& parent, QStringView key) {
    const Json* member = parent.find(key);
    return member ? *member : Json::object();
}

/// Until format 3, Neutral's goal was the next reward and the roadmap took one respec, unless the player chose
/// otherwise. Those initial values become the new ones, and the goal of cheap prestiges becomes the last prestige.
void migrateNeutral(Json& profile) {
    Json neutral = objectIn(profile, u"neutral");
    Json prestige = objectIn(profile, u"prestige");
    Json goal = objectIn(neutral, u"goal");
    if (goal.textOr(u"kind", "next") == u"next") {
        constexpr int lastPrestige = 100;
        if (prestige.textOr(u"goal") == u"prestige") {
            goal.set("kind", QString("prestiges")).set("prestiges", Json::integer(lastPrestige));
        } else {
            goal.remove("kind");
        }
    }
    if (prestige.textOr(u"most_respecs") == u"1") {
        prestige.remove("most_respecs");
    }
    profile.set("neutral", neutral.set("goal", goal)).set("prestige", prestige.remove("goal"));
}

Json migratedProfile(Json profile) {
    migrateNeutral(profile);
    if (const Json* pinned = profile.find(u"pinned"); pinned && !pinned->isNull()) {
        profile.set("pinned", migratedProfile(*pinned));
    }
    return profile;
}

} // namespace

Json migratedProfiles(const Json& document) {
    if (formatVersion(document, Profile::format) == Profile::format) {
        return document;
    }
    Json migrated = migratedProfile(document);
    if (const Json* others = document.find(u"others")) {
        Json profiles = Json::array();
        for (const Json& other : others->items()) {
            profiles.append(migratedProfile(other));
        }
        migrated.set("others", profiles);
    }
    return migrated;
}

} // namespace tower
