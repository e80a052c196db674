#pragma once

#include <QStringList>

namespace tower::publish {

/// What a wiki computes with: a Scribunto module, or a template that needs only ParserFunctions.
enum class Target { Lua, Template };

/// Returns the names used in flags, in the enum's order.
inline QStringList targetNames() {
    return {"lua", "template"};
}

inline constexpr QStringView defaultPageName = u"TowerRules";

/// The page of the wiki that holds the published rules.
struct WikiPage {
    Target target = Target::Lua;
    /// The name is without "Module:" or "Template:".
    QString name = defaultPageName.toString();
};

} // namespace tower::publish
