#include "models/profile/preferences.h"

#include "models/storage/fields.h"

namespace tower {
namespace {

constexpr auto visitPreferences = [](auto& fields, auto& preferences) {
    fields.choice("notation", preferences.notation, notationNames());
    fields.choice("theme", preferences.theme, themeNames());
    fields.text("pane", preferences.pane);
    fields.texts("keys", preferences.keys);
};

} // namespace

QStringList themeNames() {
    return {"system", "light", "dark"};
}

Json Preferences::toJson() const {
    return documentOf(*this, visitPreferences);
}

Preferences Preferences::fromJson(const Json& document) {
    return readDocument<Preferences>(document, visitPreferences);
}

} // namespace tower
