#include "views/layout/pane.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/layout/page_scroller.h"
#include "views/layout/pane_heading.h"
#include "views/layout/tab_order.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QStackedWidget>

namespace tower {

Pane::Pane(const QString& title, const QString& subtitle, std::vector<Page> pages, QWidget* tool)
    : m_pages(std::move(pages)), m_built(m_pages.size()), m_stack(new QStackedWidget) {
    QStringList titles;
    for (const Page& page : m_pages) {
        titles += page.title;
    }
    m_tabs = makeSegments(Text::tr("Pages"), titles);
    QBoxLayout* column = makeColumn(this, 8);
    column->addWidget(new PaneHeading(title, subtitle, m_tabs, tool));
    column->addWidget(m_stack, 1);
    m_tabs->setVisible(m_pages.size() > 1);
    connect(m_tabs, &QTabBar::currentChanged, this, &Pane::openPage);
}

QStringList Pane::pageIds() const {
    QStringList ids;
    for (const Page& page : m_pages) {
        ids += page.id;
    }
    return ids;
}

int Pane::pageIndex() const {
    return m_tabs->currentIndex();
}

QWidget* Pane::openPage(int index) {
    choosePage(pageIds().at(index));
    QWidget*& page = m_built.at(static_cast<size_t>(index));
    const bool isNew = !page;
    if (isNew) {
        attempt([&] { page = m_pages.at(static_cast<size_t>(index)).build(); },
                [&](const QString& cause) {
                    page = makeParagraph(Text::tr("This page cannot open under your rules. %1").arg(cause),
                                         Tone::Error);
                    m_pages.at(static_cast<size_t>(index)).dependsOnRules = true;
                });

        m_stack->addWidget(new PageScroller(page));
    }
    emit pageOpened(pageIds().at(index), *page, isNew);
    m_stack->setCurrentWidget(scrollerOf(page));
    page->show();
    orderTabsByLayout(*window());
    return page;
}

void Pane::choosePage(const QString& id) {
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(std::max(0, static_cast<int>(pageIds().indexOf(id))));
}

void Pane::rebuildForNewRules() {
    for (size_t index = 0; index < m_pages.size(); ++index) {
        if (m_pages[index].dependsOnRules && m_built[index]) {
            QWidget* scroller = scrollerOf(std::exchange(m_built[index], nullptr));
            m_stack->removeWidget(scroller);
            scroller->deleteLater();
        }
    }
    if (isVisible() && !m_built.at(static_cast<size_t>(m_tabs->currentIndex()))) {
        openPage(m_tabs->currentIndex());
    }
}

QWidget* Pane::scrollerOf(QWidget* page) const {
    while (page->parentWidget() != m_stack) {
        page = page->parentWidget();
    }
    return page;
}

void Pane::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int roomyWidth = 830;
    layout()->setContentsMargins(width() < roomyWidth ? QMargins(10, 8, 10, 8) : QMargins(18, 12, 18, 14));
}

void Pane::showEvent(QShowEvent* /*event*/) {
    openPage(m_tabs->currentIndex());
}

} // namespace tower
