#include "models/profile/profile.h"

#include "models/storage/fields.h"

namespace tower {
namespace {

constexpr auto visitProfile = [](auto& fields, auto& profile) { Profile::visit(fields, profile); };

bool isObject(const Json* value) {
    return value && value->type() == Json::Type::Object;
}

bool isSame(const Json* left, const Json* right) {
    return left && right ? left->oneLine() == right->oneLine() : left == right;
}

Json withChangedMembers(const Json& current, const Json& from, const Json& to) {
    Json changed = Json::object();
    for (const Json* object : {&current, &to}) {
        for (const Json::Member& member : object->members()) {
            const Json* now = current.find(member.key);
            const Json* before = from.find(member.key);
            const Json* after = to.find(member.key);
            if (isObject(now) && isObject(before) && isObject(after)) {
                changed.set(member.key, withChangedMembers(*now, *before, *after));
            } else if (const Json* kept = isSame(before, after) ? now : after) {
                changed.set(member.key, *kept);
            }
        }
    }
    return changed;
}

} // namespace

Profile withChange(const Profile& current, const Profile& from, const Profile& to) {
    if (current == from) {
        return to;
    }
    return readDocument<Profile>(withChangedMembers(documentOf(current, visitProfile),
                                                    documentOf(from, visitProfile), documentOf(to, visitProfile)),
                                 visitProfile);
}

Profile beforeTrial(const Profile& trial, Profile pinned) {
    pinned.maze = trial.maze;
    pinned.practice = trial.practice;
    pinned.cavern = trial.cavern;
    return pinned;
}

} // namespace tower
