#pragma once

#include <QWidget>

#include <functional>

class QStackedWidget;
class QTabBar;

namespace tower {

/// A title over one or more pages, each built when first opened.
class Pane : public QWidget {
public:
    struct Page {
        /// For the --page flag.
        QString id;
        QString title;
        std::function<QWidget*()> build;
    };

    Pane(const QString& title, const QString& subtitle, std::vector<Page> pages, QWidget* tool = nullptr);

    QStringList pageIds() const;
    QWidget* openPage(int index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::vector<Page> m_pages;
    std::vector<QWidget*> m_built;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
};

} // namespace tower
