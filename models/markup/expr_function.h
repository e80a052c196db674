#pragma once

#include <QString>

#include <optional>

namespace tower::markup {

/// What MediaWiki's {{#expr: ...}} shows, for arithmetic, `mod`, `round`, `floor`, `ceil`, `trunc` and `abs`. Its
/// precedence is not ours: a sign binds tighter than a power, and powers group from the left. Empty for anything
/// else.
std::optional<QString> renderedExpr(QStringView expression);

} // namespace tower::markup
