#pragma once

#include <QString>

#include <optional>

namespace tower::markup {

/// Returns what MediaWiki's {{#expr: ...}} shows, for arithmetic, `mod`, `round`, `floor`, `ceil`, `trunc`, `abs`
/// and `sqrt`. Its precedence is not ours: a sign binds tighter than a power, and powers group from the left. The
/// result is empty for anything else.
std::optional<QString> renderedExpr(QStringView expression);

} // namespace tower::markup
