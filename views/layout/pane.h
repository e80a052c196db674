#pragma once

#include <QWidget>

#include <functional>

class QStackedWidget;
class QTabBar;

namespace tower {

/// A pane is what one entry of the sidebar shows: a title over one or more pages, each built when first opened.
class Pane : public QWidget {
    Q_OBJECT

public:
    struct Page {
        /// The id names the page in the --page flag.
        QString id;
        QString title;
        std::function<QWidget*()> build;
        /// True if the page's controls depend on the rules, so that it must be built again when they change.
        bool dependsOnRules = false;
    };

    Pane(const QString& title, const QString& subtitle, std::vector<Page> pages, QWidget* tool = nullptr);

    QStringList pageIds() const;
    int pageIndex() const;
    QWidget* openPage(int index);
    /// Chooses the page to open when the pane is shown. An unknown id chooses the first.
    void choosePage(const QString& id);
    /// Call this when the rules have changed. It discards the pages that depend on them.
    void rebuildForNewRules();

signals:
    void pageOpened(const QString& id, QWidget& page, bool isNew);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* scrollerOf(QWidget* page) const;
    std::vector<Page> m_pages;
    std::vector<QWidget*> m_built;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
};

} // namespace tower
