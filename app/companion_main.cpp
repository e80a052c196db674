#include "app/commands/arguments.h"
#include "app/commands/calculator.h"
#include "app/commands/console.h"
#include "app/language.h"
#include "app/window/main_window.h"
#include "app/window/saved_state.h"
#include "app/window/shutdown.h"
#include "app/window/single_instance.h"
#include "app/window/window_memory.h"
#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/common/attempt.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "models/subjects/usable_rules.h"
#include "views/dialogs/save_as.h"
#include "views/state/background_job.h"

#include <QApplication>
#include <QMessageBox>
#include <QProcess>
#include <QScopedValueRollback>
#include <QScreen>
#include <QStandardPaths>
#include <QThread>

#include <cstdlib>

namespace tower {
namespace {

/// Shows an exception from any event as a notice. Games, listeners and jobs catch their own, so this is a last
/// resort.
class Application final : public QApplication {
public:
    using QApplication::QApplication;

    int run(Notices& notices) {
        const QScopedValueRollback running(m_notices, &notices);
        return exec();
    }

    bool notify(QObject* receiver, QEvent* event) override {
        if (!m_notices) {
            return QApplication::notify(receiver, event);
        }
        bool handled = false;
        attempt([&] { handled = QApplication::notify(receiver, event); }, m_notices->warn());
        return handled;
    }

private:
    Notices* m_notices = nullptr;
};

QList<Flag> windowFlags() {
    return {{"pane", "NAME", Text::tr("Open this pane: %1.").arg(paneIds().join(", "))},
            {"page", "NAME", Text::tr("Open this page of the pane.")},
            {"screenshot", "FILE.png",
             Text::tr("Draw the pane with example values and exit. Saved data is left alone.")},
            {"size", "WxH", Text::tr("The window's size.")},
            {"theme", "NAME", themeNames().join(", ")},
            {"language", "CODE", Text::tr("The language and its number format, such as en or de.")},
            {"rules", "FILE", Text::tr("Override rules with this file.")},
            {"data", "FOLDER", Text::tr("Keep the profile here instead of in the usual data folder.")},
            {"version", {}, Text::tr("Show the version.")},
            {"help", {}, Text::tr("Show this help.")}};
}

QSize readSize(const QString& text) {
    constexpr int smallest = 320;
    constexpr int largest = 8192;
    const QStringList sides = text.toLower().replace(u'×', u'x').split(u'x');
    if (sides.size() != 2) {
        throw InputError(Cause::Syntax, Text::tr("%1 is not a size such as 1280x800.").arg(quoted(text)));
    }
    return {static_cast<int>(readCount(sides[0], smallest, largest)),
            static_cast<int>(readCount(sides[1], smallest, largest))};
}

void saveScreenshot(QWidget& window, const QString& path) {
    BackgroundJob::finishAll();
    // Layouts settle through posted events, which post more of them.
    for (int round = 0; round < 8; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    within(path, [&] { writeFile(path, pngOf(window.grab().toImage())); });
}

int paneAskedFor(const Arguments& arguments, const QString& otherwise) {
    return arguments.choice<int>("pane", paneIds(), std::max(0, static_cast<int>(paneIds().indexOf(otherwise))));
}

void openPlaceAskedFor(MainWindow& window, const Session& session, const Arguments& arguments) {
    Pane& opened = window.openPane(paneAskedFor(arguments, session.layout->pane));
    opened.openPage(arguments.choice<int>("page", opened.pageIds(), opened.pageIndex()));
}

/// Does for a later start what the open window can, and says which of its flags need a fresh start.
void followLaterStart(MainWindow& window, Session& session, const Arguments& first, const Arguments& later) {
    window.bringForward();
    for (const QString flag : {"rules", "language", "theme", "size"}) {
        if (later.has(flag) && !(first.has(flag) && first.text(flag) == later.text(flag))) {
            session.notices.tell(
                Text::tr("This window was already open. Close it first, to start with %1.").arg("--" + flag));
        }
    }
    openPlaceAskedFor(window, session, later);
}

/// Sets `restarts` if the window closed in order to start again.
int runWindow(Application& application, const Arguments& arguments, bool& restarts) {
    // The font is loaded first, while the other core finishes the rules.
    applyTheme(ThemeChoice::System);
    QFontMetrics(QApplication::font()).height();
    const bool screenshot = arguments.has("screenshot");
    RulebookPtr rules;
    if (arguments.has("rules")) {
        rules = Rulebook::withOverridesFrom(arguments.text("rules"), arguments.warn());
        within(arguments.text("rules"), [&] { requireUsable(rules); });
    }
    QSize size = arguments.has("size") ? arguments.read("size", readSize) : QSize(1280, 800);

    const QString folder = arguments.has("data")
                               ? arguments.text("data")
                               : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    if (folder.isEmpty()) {
        throw InputError(Cause::File, Text::tr("%1 is needed.").arg("--data FOLDER"));
    }
    Session session(screenshot ? QString() : folder);
    // A pane that does not exist is refused here, and not by a window that is already open.
    paneAskedFor(arguments, {});
    if (!screenshot && !claimDataFolder(session.folder, QApplication::arguments().mid(1))) {
        return 0;
    }
    closeOnShutdown(session.folder);
    SavedState saved(session, !arguments.has("language"));
    saved.useThemeForNow(arguments.choice<ThemeChoice>("theme", themeNames(), session.look->theme));
    if (rules) {
        saved.useRulesForNow(rules);
        std::ranges::for_each(arguments.warnings(), session.notices.warn());
    }

    MainWindow window(session);
    if (session.layout->pane.isEmpty() && !screenshot && !arguments.has("pane") && !arguments.has("page")) {
        window.showWelcome();
    } else {
        openPlaceAskedFor(window, session, arguments);
    }
    if (!screenshot && !arguments.has("size")) {
        size = size.boundedTo(window.screen()->availableSize() - QSize(16, 48));
    }
    window.resize(size);
    if (!arguments.has("size")) {
        restoreWindowGeometry(window, session.layout.get());
    }
    window.setAttribute(Qt::WA_DontShowOnScreen, screenshot);
    window.show();
    if (screenshot) {
        saveScreenshot(window, arguments.text("screenshot"));
        return 0;
    }
    const LaterStarts laterStarts(folder);
    QObject::connect(&laterStarts, &LaterStarts::started, &window, [&](const QStringList& commandLine) {
        attempt([&] { followLaterStart(window, session, arguments, {windowFlags(), commandLine}); },
                session.notices.warn());
    });
    const int exitCode = application.run(session.notices);
    restarts = window.wantsRestart();
    return exitCode;
}

/// Starts the program anew. The window must first have saved, and let go of the data folder.
void startAgain(const Arguments& arguments) {
    QStringList flags;
    for (const QString flag : {"data", "rules"}) {
        if (arguments.has(flag)) {
            flags << "--" + flag << arguments.text(flag);
        }
    }
    QProcess::startDetached(QApplication::applicationFilePath(), flags);
}

/// The offscreen platform and Wine warn of what they lack, none of which the window needs.
void logUnlessAboutDisplay(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.contains("propagateSizeHints") && !message.contains("XDG_RUNTIME_DIR") &&
        !message.contains("Dpi")) {
        print({0, {}, qFormatLogMessage(type, context, message) + u'\n'});
    }
}

/// Prints the result. Where there is no console, as on Windows, it shows a message box instead.
int tell(const CommandResult& outcome) {
    if (isErrorStreamSeen()) {
        return print(outcome);
    }
    QMessageBox box(outcome.exitCode == 0 ? QMessageBox::Information : QMessageBox::Critical, "Tower Companion",
                    (outcome.output + outcome.error).trimmed());
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return outcome.exitCode;
}

void choosePlatform([[maybe_unused]] std::span<char*> words) {
#if defined(Q_OS_WIN) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    // Without this, Qt does not pass on that Windows is dark.
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2");
    }
#elif defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    // Help and screenshots need no display.
    const bool windowless = std::any_of(words.begin(), words.end(), [](QByteArrayView word) {
        return word.startsWith("--screenshot") || word == "--help" || word == "-h" || word == "--version";
    });
    if (windowless && !qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
#endif
}

} // namespace
} // namespace tower

int main(int argc, char* argv[]) {
    using namespace tower;
    choosePlatform({argv, static_cast<size_t>(argc)});
    qInstallMessageHandler(logUnlessAboutDisplay);
    // Qt takes the first thread that asks about threads for the main one, so this one asks before any task starts.
    QThread::currentThread();
    // The rules of the first pane are read on another core while Qt loads its platform and fonts.
    const Task readingRules([](Progress& /*progress*/) {
        compiled<adventure::EnemyRules>(Rulebook::builtIn());
        compiled<adventure::CheatRules>(Rulebook::builtIn());
    });
    Application application(argc, argv);
    useUtf8Streams();
    QApplication::setApplicationName("tower-companion");
    QApplication::setDesktopFileName("tower-companion");
    try {
        const Arguments arguments(windowFlags(), QApplication::arguments().mid(1));
        arguments.refusePositional();
        useLanguage(arguments.has("language") ? arguments.read("language", readLanguage) : QLocale::system());
        if (arguments.has("help")) {
            return tell(
                {0, Text::tr("Usage: %1").arg("tower-companion [flags]") + "\n\n" + helpList(windowFlags()), {}});
        }
        if (arguments.has("version")) {
            return tell({0, "tower-companion " TOWER_VERSION "\n", {}});
        }
        bool restarts = false;
        const int exitCode = runWindow(application, arguments, restarts);
        if (restarts) {
            startAgain(arguments);
        }
        // Everything is saved by now. An ordinary exit would wait for a job that has not yet seen its cancellation.
        if (Task::isAnyRunning()) {
            std::_Exit(exitCode);
        }
        return exitCode;
    } catch (const InputError& error) {
        return tell({badInputExit, {}, "tower-companion: " + error.message() + u'\n'});
    }
}
