#pragma once

#include "models/common/error.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace tower::markup {

/// Wikitext in the form {{#invoke:NAME|value|ID|INPUT...}} or {{NAME|ID|INPUT...}}, where the id has a point in it.
struct RuleCall {
    Span source;
    QString id;
    QStringList inputs;
};

/// Returns what the call shows, or nothing if that is not known.
using CallAnswer = std::function<std::optional<QString>(const RuleCall&)>;

} // namespace tower::markup
