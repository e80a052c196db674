#include "models/profile/profile_list.h"

#include "models/common/error_wording.h"
#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/profile/profile_migration.h"
#include "models/storage/fields.h"

#include <algorithm>

namespace tower {
namespace {

constexpr qsizetype longestProfileName = 60;

constexpr auto visitNamed = [](auto& fields, auto& named) {
    fields.text("name", named.name);
    Profile::visit(fields, named.profile);
    fields.group(
        "pinned", named.pin,
        [](auto& each, auto& pin) {
            each.text("copied_from", pin.copiedFrom);
            Profile::visit(each, pin.profile);
        },
        FieldReader::Optional);
};

constexpr auto visitProfileList = [](auto& fields, auto& profileList) {
    visitNamed(fields, profileList.open);
    fields.list("others", profileList.others, visitNamed);
};

} // namespace

QString NamedProfile::shownName() const {
    return name.isEmpty() ? Text::tr("My profile") : name;
}

Json NamedProfile::toJson() const {
    return documentOf(*this, visitNamed);
}

NamedProfile NamedProfile::fromJson(const Json& document) {
    // Every field has a default, so without this any JSON file would pass for a profile.
    formatVersion(document, format);
    document.at(u"enemies");
    return ProfileList::fromJson(document).open;
}

QStringList ProfileList::names() const {
    QStringList all{open.shownName()};
    for (const NamedProfile& other : others) {
        all += other.shownName();
    }
    all.sort(Qt::CaseInsensitive);
    return all;
}

void ProfileList::switchTo(const QString& name) {
    if (const auto found = std::ranges::find(others, name, &NamedProfile::shownName); found != others.end()) {
        std::swap(open, *found);
    }
}

void ProfileList::add(NamedProfile added) {
    requireRange(Text::tr("The number of profiles"), std::ssize(others) + 2, 1, mostProfiles);
    added.name = added.name.simplified().left(longestProfileName);
    const QString stem = added.shownName();
    for (int number = 2; names().contains(added.shownName(), Qt::CaseInsensitive); ++number) {
        added.name = stem + u' ' + QString::number(number);
    }
    others.push_back(std::move(open));
    open = std::move(added);
}

void ProfileList::rename(const QString& name) {
    const QString tidy = name.simplified();
    requireRange(Text::tr("The length of a name"), tidy.size(), 1, longestProfileName);
    if (tidy.compare(open.shownName(), Qt::CaseInsensitive) != 0 && names().contains(tidy, Qt::CaseInsensitive)) {
        throw InputError(Cause::Syntax, Text::tr("There is already a profile named %1.").arg(quoted(tidy)));
    }
    open.name = tidy;
}

void ProfileList::removeOpen() {
    if (!others.empty()) {
        open = others.back();
        others.pop_back();
    }
}

Json ProfileList::toJson() const {
    return documentOf(*this, visitProfileList);
}

ProfileList ProfileList::fromJson(const Json& document) {
    return readDocument<ProfileList>(migratedProfiles(document), visitProfileList);
}

} // namespace tower
