#pragma once

#include "views/report/chart_picture.h"

namespace tower {

/// Lets the user choose the picture's title, size and marks beside a preview, and then copy or save it.
void showPictureDialog(QWidget* parent, const ChartPicture& picture, const QString& fileStem);

} // namespace tower
