#pragma once

#include <QScrollArea>

namespace tower {

/// Gives a page the width that there is, and scrolls only if its least height at that width is too much.
class PageScroller : public QScrollArea {
public:
    explicit PageScroller(QWidget* page);

    /// Scrolls to it, if it is in a page that scrolls.
    static void reveal(QWidget& part);
};

} // namespace tower
