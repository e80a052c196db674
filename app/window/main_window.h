#pragma once

#include "app/window/pane_list.h"

#include <QMainWindow>

class QStackedWidget;

namespace tower {

class Banner;
class ExampleBar;
class Sidebar;

class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Session& session);

    /// Builds the pane if this is its first use.
    Pane& openPane(int index);
    /// Asks what the user came for, in the place of a pane.
    void showWelcome();
    void bringForward();
    /// Returns whether the window closed in order to start again in another language.
    bool wantsRestart() const { return m_wantsRestart; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildMenus();
    void buildViewMenu(QMenu& menu);
    void buildLanguageMenu(QMenu& menu);
    int paneIndex() const;
    void followLook();
    void buildBanners();
    void showRulesBanner();
    void showHelp();
    void showAbout();

    Session& m_session;
    std::vector<PaneEntry> m_entries;
    std::vector<Pane*> m_panes;
    Sidebar* m_sidebar;
    Banner* m_unsaved;
    Banner* m_notices;
    Banner* m_rulesBanner;
    ExampleBar* m_example;
    QStackedWidget* m_stack;
    bool m_wantsRestart = false;
};

} // namespace tower
