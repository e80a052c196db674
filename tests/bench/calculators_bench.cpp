#include "app/window/main_window.h"
#include "app/window/session.h"
#include "tests/bench/process.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTimer>

namespace tower::bench {
namespace {

void startBareChart(benchmark::State& state) {
    const QTemporaryDir folder;
    wholeProcess(state, {built("bare_chart"), folder.filePath("out.png")});
}

void startEnemiesPane(benchmark::State& state) {
    const QTemporaryDir folder;
    wholeProcess(state,
                 {built("tower-companion"), "--pane", "enemies", "--screenshot", folder.filePath("out.png")});
}

void evalQalc(benchmark::State& state) {
    wholeProcess(state, {"qalc", "-t", "round(25*0.38+1)"});
}

void evalTowerCalc(benchmark::State& state) {
    wholeProcess(state, {built("tower-calc"), "eval", "round(25*0.38+1)"});
}

void settle() {
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
    }
}

struct OpenWindow {
    explicit OpenWindow(const QString& pane, const QString& page = {}) {
        window = std::make_unique<MainWindow>(session);
        window->openPane(static_cast<int>(paneIds().indexOf(pane))).choosePage(page);
        window->resize(1280, 800);
        window->show();
        settle();
    }

    Session session;
    std::unique_ptr<MainWindow> window;
};

/// From a key in a field until everything that it changed has been painted.
void editToPaint(benchmark::State& state, const char* pane, const char* field, const char* page = "") {
    const OpenWindow open(pane, page);
    const auto fields = open.window->findChildren<QLineEdit*>();
    QLineEdit* edit = *std::find_if(fields.begin(), fields.end(),
                                    [&](QLineEdit* each) { return each->accessibleName() == field; });
    int presses = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        QKeyEvent key(QEvent::KeyPress, presses++ / 10 % 2 == 0 ? Qt::Key_Up : Qt::Key_Down, {});
        QApplication::sendEvent(edit, &key);
        settle();
    }
}

void cpuAtRest(benchmark::State& state) {
    const OpenWindow open("enemies");
    for (int pane = 0; pane < paneIds().size(); ++pane) {
        open.window->openPane(pane);
        settle();
    }
    open.window->openPane(0);
    const auto wait = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(1000);
    for ([[maybe_unused]] const auto iteration : state) {
        wait(3000);
    }
}

BENCHMARK(startBareChart)->UseRealTime()->Iterations(20);
BENCHMARK(startEnemiesPane)->UseRealTime()->Iterations(20);
BENCHMARK(evalQalc)->UseRealTime()->Iterations(20);
BENCHMARK(evalTowerCalc)->UseRealTime()->Iterations(100);
BENCHMARK_CAPTURE(editToPaint, enemies, "enemies", "Sword");
BENCHMARK_CAPTURE(editToPaint, cheats, "cheats", "Levels owned", "prices");
BENCHMARK_CAPTURE(editToPaint, route, "cheats", "Armor found", "plan");
BENCHMARK_CAPTURE(editToPaint, neutral, "neutral", "Essencer", "rates");
BENCHMARK(cpuAtRest)->MeasureProcessCPUTime()->Iterations(1);

} // namespace
} // namespace tower::bench
