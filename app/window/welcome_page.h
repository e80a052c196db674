#pragma once

#include <QWidget>

#include <functional>

namespace tower {

/// Makes the page of a first start, which asks what the user came for. `open` leads to a page of a pane.
QWidget* makeWelcomePage(const std::function<void(const QString& pane, const QString& page)>& open);

} // namespace tower
