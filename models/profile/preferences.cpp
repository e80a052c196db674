#include "models/profile/preferences.h"

#include "models/storage/fields.h"

namespace tower {
namespace {

constexpr auto visitPreferences = [](auto& fields, auto& preferences) {
    fields.choice("notation", preferences.notation, notationNames());
    fields.choice("theme", preferences.theme, themeNames());
    fields.choice("language", preferences.language, languageCodes());
    fields.flag("always_on_top", preferences.alwaysOnTop);
    fields.text("pane", preferences.pane);
    fields.texts("keys", preferences.keys);
    fields.texts("layout", preferences.layout);
};

} // namespace

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QStringList languageCodes() {
    return {"system", "en", "de"};
}

Json Preferences::toJson() const {
    return documentOf(*this, visitPreferences);
}

Preferences Preferences::fromJson(const Json& document) {
    return readDocument<Preferences>(document, visitPreferences);
}

} // namespace tower
