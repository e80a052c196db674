#pragma once

#include "views/state/profiles.h"

#include <QFrame>

namespace tower {

/// Says that the figures are an example, and offers the other ways to start.
class ExampleBar : public QFrame {
public:
    explicit ExampleBar(Profiles& profiles);

    /// A pane is relevant if it has fields that an example fills. The bar is hidden over any other.
    void setRelevant(bool relevant);

private:
    void refresh();

    const Profiles& m_profiles;
    bool m_isRelevant = false;
};

/// Returns the examples' names, in the order of Example.
QStringList exampleNames();

} // namespace tower
