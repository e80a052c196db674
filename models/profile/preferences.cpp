#include "models/profile/preferences.h"

#include "models/storage/fields.h"

namespace tower {
namespace {

template <typename Fields, typename AnyPreferences>
void visitPreferences(Fields& fields, AnyPreferences& preferences) {
    fields.choice("notation", preferences.notation, notationNames());
    fields.choice("theme", preferences.theme, themeNames());
    fields.text("pane", preferences.pane);
    fields.texts("keys", preferences.keys);
}

} // namespace

QStringList themeNames() {
    return {"system", "light", "dark"};
}

Json Preferences::toJson() const {
    FieldWriter writer(format);
    visitPreferences(writer, *this);
    return writer.document();
}

Preferences Preferences::fromJson(const Json& document) {
    formatVersion(document, format);
    Preferences preferences;
    const FieldReader reader(document);
    visitPreferences(reader, preferences);
    return preferences;
}

} // namespace tower
