#include "app/window/main_window.h"

#include "app/window/example_bar.h"
#include "app/window/notification.h"
#include "app/window/profile_menu.h"
#include "app/window/session.h"
#include "app/window/sidebar.h"
#include "app/window/unsaved_work.h"
#include "app/window/welcome_page.h"
#include "app/window/window_memory.h"
#include "models/common/text.h"
#include "models/rulebook/rule_edits.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/banner.h"
#include "views/layout/boxes.h"
#include "views/neutral/step_reminder.h"
#include "views/rules/import_rules.h"
#include "views/style/theme.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QMenuBar>
#include <QPushButton>
#include <QStackedWidget>

namespace tower {
namespace {

template <typename Enum>
void addPreferenceMenu(QMenu& menu, Observable<Look>& look, Enum Look::* field, const QStringList& labels) {
    auto* group = new QActionGroup(&menu);
    for (int index = 0; index < labels.size(); ++index) {
        const auto value = static_cast<Enum>(index);
        QAction* action = menu.addAction(labels[index], &look, [&look, field, value] {
            look.change([&](Look& chosen) { chosen.*field = value; });
        });
        action->setCheckable(true);
        action->setChecked(look.get().*field == value);
        group->addAction(action);
    }
}

} // namespace

MainWindow::MainWindow(Session& session)
    : m_session(session), m_entries(paneList()), m_panes(m_entries.size()),
      m_sidebar(new Sidebar(m_entries, Text::tr("Rules of %1, before the game's 1.0. Unofficial.")
                                           .arg(session.rules.book()->date().toString(Qt::ISODate)))),
      m_unsaved(new Banner(Text::tr("Try again now"))), m_notices(new Banner(Text::tr("Dismiss"))),
      m_rulesBanner(new Banner(Text::tr("Use the built-in rules"))), m_example(new ExampleBar(session.profiles)),
      m_stack(new QStackedWidget) {

    setWindowIcon(themedIcon("tower-companion"));
    auto* central = new QWidget;
    QBoxLayout* column = makeColumn(nullptr, 0);
    column->addWidget(m_unsaved);
    column->addWidget(m_notices);
    column->addWidget(m_rulesBanner);
    column->addWidget(m_example);
    column->addWidget(m_stack, 1);
    QBoxLayout* row = makeRow(central, 0);
    row->addWidget(m_sidebar);
    row->addLayout(column, 1);
    setCentralWidget(central);
    constexpr QSize smallestWindow(480, 480);
    setMinimumSize(smallestWindow);
    buildMenus();
    buildBanners();

    const auto showTitle = [this] {
        const ProfileList& profileList = m_session.profiles.profileList();
        const bool isPlain = profileList.others.empty() && profileList.open.name.isEmpty();
        setWindowTitle((isPlain ? QString() : profileList.open.shownName() + " – ") + "Tower Companion");
    };
    showTitle();
    followLook();
    observe({&session.profiles}, this, showTitle);
    observe({&session.look}, this, &MainWindow::followLook);
    connect(new neutral::StepReminder(session.planning, this), &neutral::StepReminder::due, this,
            [this](const QString& title, const QString& step) { notify(*this, title, step); });
    connect(m_sidebar, &Sidebar::selected, this, [this](int index) { openPane(index); });
}

void MainWindow::buildBanners() {
    DataFolder& folder = m_session.folder;
    connect(&folder, &DataFolder::saveFailuresChanged, this, [this, &folder] {
        const QStringList& failures = folder.saveFailures();
        m_unsaved->setMessage(failures.isEmpty()
                                  ? QString()
                                  : Text::tr("Your changes are not saved yet. Tower Companion keeps trying. %1")
                                        .arg(failures.first()));
    });
    connect(m_unsaved->button(), &QPushButton::clicked, &folder, &DataFolder::saveNow);

    const auto showNotices = [this] { m_notices->setMessage(m_session.notices.all().join(u'\n')); };
    showNotices();
    observe({&m_session.notices}, this, showNotices);
    connect(m_notices->button(), &QPushButton::clicked, &m_session.notices, &Notices::dismiss);

    showRulesBanner();
    observe({&m_session.rules}, this, &MainWindow::showRulesBanner);
    connect(m_rulesBanner->button(), &QPushButton::clicked, this, [this] {
        m_session.rules.edit(m_rulesBanner->button()->text(), withOnlyOwnRules(*m_session.rules.book()));
    });
}

Pane& MainWindow::openPane(int index) {
    const PaneEntry& entry = m_entries.at(static_cast<size_t>(index));
    Pane*& pane = m_panes.at(static_cast<size_t>(index));
    if (!pane) {
        pane = entry.build(m_session, [this](const QString& id) -> Pane& {
            return openPane(static_cast<int>(paneIds().indexOf(id)));
        });
        rememberPaneLayout(*pane, entry.id, m_session.layout);
        observe({&m_session.rules}, pane, &Pane::rebuildForNewRules);
        connect(pane, &Pane::pageOpened, this, [this, &entry](const QString& pageId, QWidget& page) {
            m_example->followPage(page);
            m_session.history.viewInputsOf(entry.undoPlace(pageId));
            if (entry.undoes == PaneEntry::Undoes::Rules) {
                m_session.history.viewRules();
            }
        });
        m_stack->addWidget(pane);
    }
    m_stack->setCurrentWidget(pane);
    m_sidebar->select(index);
    m_session.layout.change([&](WindowLayout& layout) { layout.pane = entry.id; });
    return *pane;
}

void MainWindow::showWelcome() {
    QWidget* welcome = makeWelcomePage([this](const QString& id, const QString& page) {
        Pane& pane = openPane(static_cast<int>(paneIds().indexOf(id)));
        pane.openPage(std::max(0, static_cast<int>(pane.pageIds().indexOf(page))));
    });
    m_stack->setCurrentIndex(m_stack->addWidget(welcome));
}

int MainWindow::paneIndex() const {
    return std::max(0, static_cast<int>(paneIds().indexOf(m_session.layout->pane)));
}

bool MainWindow::event(QEvent* event) {
    // In a narrower window, the sidebar shows only icons and leaves the room to the pane.
    constexpr int widthForNames = 1000;
    if (event->type() == QEvent::Resize) {
        m_sidebar->setFolded(width() < widthForNames);
    }
    if (isVisible() &&
        (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::Close)) {
        rememberWindowGeometry(*this, m_session.layout);
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_session.folder.settleGames();
    event->setAccepted(saveBeforeClosing(this, m_session.folder));
}

void MainWindow::bringForward() {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void MainWindow::followLook() {
    if (const bool onTop = m_session.look->alwaysOnTop; onTop != windowFlags().testFlag(Qt::WindowStaysOnTopHint)) {
        // Changing a flag hides the window.
        const bool wasVisible = isVisible();
        setWindowFlag(Qt::WindowStaysOnTopHint, onTop);
        if (wasVisible) {
            show();
        }
    }
}

void MainWindow::buildMenus() {
    QMenu* file = menuBar()->addMenu(Text::tr("&File"));
    file->addAction(Text::tr("Import a &rules file…"), this,
                    [this] { importRules(this, m_session.rules, m_session.pairings(), m_session.notices); });
    file->addSeparator();
    file->addAction(Text::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(Text::tr("&Edit"));
    QAction* undo = m_session.history.createUndoAction(this, Text::tr("&Undo"));
    QAction* redo = m_session.history.createRedoAction(this, Text::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo});

    fillProfileMenu(*menuBar()->addMenu(Text::tr("&Profile")), m_session.profiles, m_session.notices);
    buildViewMenu(*menuBar()->addMenu(Text::tr("&View")));
    addProfilePicker(*menuBar(), m_session.profiles);
    QMenu* help = menuBar()->addMenu(Text::tr("&Help"));
    help->addAction(Text::tr("This &pane"), Qt::Key_F1, this, &MainWindow::showHelp);
    help->addAction(Text::tr("&About Tower Companion"), this, &MainWindow::showAbout);
}

void MainWindow::buildViewMenu(QMenu& menu) {
    constexpr int digitKeys = 9;
    QMenu* panes = menu.addMenu(Text::tr("&Pane"));
    for (int index = 0; index < std::ssize(m_entries); ++index) {
        QAction* action =
            panes->addAction(m_entries[static_cast<size_t>(index)].title, this, [this, index] { openPane(index); });
        if (index < digitKeys) {
            action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
        }
    }
    const auto count = static_cast<int>(m_entries.size());
    menu.addAction(Text::tr("Ne&xt pane"), Qt::CTRL | Qt::Key_PageDown, this,
                   [this, count] { openPane((paneIndex() + 1) % count); });
    menu.addAction(Text::tr("Pre&vious pane"), Qt::CTRL | Qt::Key_PageUp, this,
                   [this, count] { openPane((paneIndex() + count - 1) % count); });
    menu.addSeparator();
    QStringList notations = notationLabels();
    for (int index = 0; index < notations.size(); ++index) {
        constexpr int example = 65'430'000;
        notations[index] +=
            u'\t' + m_session.look->numberFormat().with(static_cast<Notation>(index)).amount(example);
    }
    addPreferenceMenu(*menu.addMenu(Text::tr("&Notation")), m_session.look, &Look::notation, notations);
    addPreferenceMenu(*menu.addMenu(Text::tr("&Theme")), m_session.look, &Look::theme,
                      {Text::tr("System"), Text::tr("Light"), Text::tr("Dark")});
    buildLanguageMenu(*menu.addMenu(Text::tr("&Language")));
    QAction* onTop = menu.addAction(Text::tr("&Always on top"));
    onTop->setCheckable(true);
    onTop->setChecked(m_session.look->alwaysOnTop);
    connect(onTop, &QAction::toggled, this,
            [this](bool on) { m_session.look.change([on](Look& look) { look.alwaysOnTop = on; }); });
}

void MainWindow::buildLanguageMenu(QMenu& menu) {
    // Each language is listed under its own name, so that it can be found from any other.
    addPreferenceMenu(menu, m_session.look, &Look::language, {Text::tr("System"), "English", "Deutsch"});
    connect(
        &menu, &QMenu::triggered, this,
        [this] {
            m_wantsRestart = confirm(this, Text::tr("Language"),
                                     Text::tr("The language changes at the next start. Start again now? That ends "
                                              "a run of Perfect Space."),
                                     Text::tr("Start again")) &&
                             close();
        },
        Qt::QueuedConnection);
}

void MainWindow::showHelp() {
    const PaneEntry& pane = m_entries.at(static_cast<size_t>(paneIndex()));
    showMessage(this, pane.title, pane.help);
}

void MainWindow::showRulesBanner() {
    constexpr qsizetype mostNamed = 3;
    const QStringList ids = m_session.rules.book()->overriddenIds();
    const QString named = ids.mid(0, mostNamed).join(", ") + (ids.size() > mostNamed ? ", …" : "");
    m_rulesBanner->setMessage(
        ids.isEmpty() ? QString()
                      : Text::tr("Your rules file overrides %n rule(s): %1", nullptr, static_cast<int>(ids.size()))
                            .arg(named));
}

void MainWindow::showAbout() {
    QStringList sources;
    for (const Rule& rule : m_session.rules.book()->rules()) {
        if (rule.provenance.confidence != Confidence::Assumed) {
            sources += ruleText(rule.provenance.source);
        }
    }
    sources.removeDuplicates();
    sources.sort();
    showMessage(
        this, "Tower Companion " TOWER_VERSION,
        Text::tr("An unofficial fan tool for The Perfect Tower II, under the GNU GPL 3.0. Its rules date from "
                 "%1, before the game's 1.0 release. They come from:")
                .arg(m_session.rules.book()->date().toString(Qt::ISODate)) +
            "\n\n" + sources.join(u'\n') + "\n\n" + Text::tr("The German is model-translated."));
}

} // namespace tower
