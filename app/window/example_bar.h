#pragma once

#include "views/inputs/input_bar.h"
#include "views/state/profiles.h"

#include <QFrame>
#include <QPointer>

namespace tower {

/// Says that the figures are an example, and offers the other ways to start.
class ExampleBar : public QFrame {
public:
    explicit ExampleBar(Profiles& profiles);

    /// The bar shows only over a page whose fields hold some of the example's figures.
    void followPage(QWidget& page);

private:
    void refresh();

    Profiles& m_profiles;
    QPointer<InputBar> m_inputs;
};

/// Returns the examples' names, in the order of Example.
QStringList exampleNames();
/// Replaces the planning figures with the example's. It asks first if the user has typed any.
void startOver(QWidget* parent, Profiles& profiles, Example example);

} // namespace tower
