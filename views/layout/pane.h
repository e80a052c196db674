#pragma once

#include <QWidget>

#include <functional>

class QStackedWidget;
class QTabBar;

namespace tower {

/// A title over one or more pages, each built when first opened.
class Pane : public QWidget {
    Q_OBJECT

public:
    struct Page {
        /// For the --page flag.
        QString id;
        QString title;
        std::function<QWidget*()> build;
        /// Its controls are laid out from the rules, so new rules need a new page.
        bool isShapedByRules = false;
    };

    Pane(const QString& title, const QString& subtitle, std::vector<Page> pages, QWidget* tool = nullptr);

    QStringList pageIds() const;
    int pageIndex() const;
    QWidget* openPage(int index);
    /// The page to open when the pane is shown, if it has one of that id.
    void choosePage(const QString& id);
    void followRules();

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
