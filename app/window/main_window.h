#pragma once

#include "app/window/pane_list.h"

#include <QMainWindow>

class QStackedWidget;

namespace tower {

class Banner;
class Sidebar;

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// Builds the pane if this is its first use.
    Pane& openPane(int index);

private:
    void buildMenus();
    void buildViewMenu(QMenu& menu);
    void showRulesBanner();
    void showAbout();

    Session& m_session;
    std::vector<PaneEntry> m_entries;
    std::vector<Pane*> m_panes;
    Sidebar* m_sidebar;
    Banner* m_notices;
    Banner* m_rulesBanner;
    QStackedWidget* m_stack;
};

} // namespace tower
