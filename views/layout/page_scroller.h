#pragma once

#include <QScrollArea>

namespace tower {

/// Fits a page to the available width. It scrolls only if the page's minimum height at that width does not fit.
class PageScroller : public QScrollArea {
public:
    explicit PageScroller(QWidget* page);

    /// Scrolls the widget into view, if it is inside a PageScroller.
    static void reveal(QWidget& part);
};

} // namespace tower
