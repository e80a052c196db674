#include "views/layout/page_scroller.h"

#include "views/layout/boxes.h"

namespace tower {
namespace {

/// Reports the page's minimum height. A scroll area would otherwise use its preferred height, and scroll too soon.
class PageHolder final : public QWidget {
public:
    int heightForWidth(int width) const override { return layout()->totalMinimumHeightForWidth(width); }
};

} // namespace

PageScroller::PageScroller(QWidget* page) {
    auto* holder = new PageHolder;
    holder->setMinimumWidth(1);
    setWidget(holder);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    holder->setAutoFillBackground(false);
    makeColumn(holder, 0)->addWidget(page);
}

void PageScroller::reveal(QWidget& part) {
    for (QWidget* outer = part.parentWidget(); outer; outer = outer->parentWidget()) {
        if (auto* scroller = dynamic_cast<PageScroller*>(outer)) {
            scroller->ensureWidgetVisible(&part, 0, 0);
        }
    }
}

} // namespace tower
