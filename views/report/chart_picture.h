#pragma once

#include "models/report/plot.h"
#include "views/inputs/input_bar.h"

#include <QImage>

namespace tower {

/// Draws a chart for sharing: under a title and its inputs, at a size that does not depend on the window.
struct ChartPicture {
    Plot plot;
    NumberFormat format;
    QString title;
    InputSummary inputs;
    /// This is in the screen's units. An image has two pixels for each.
    QSize size = {800, 450};
    bool showsPersonal = false;

    QImage toImage() const;
    QByteArray toSvg() const;
};

} // namespace tower
