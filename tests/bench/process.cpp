#include "tests/bench/process.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace tower::bench {

QString built(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

void wholeProcess(benchmark::State& state, const QStringList& command) {
    for ([[maybe_unused]] const auto iteration : state) {
        QProcess process;
        process.start(built("peak_memory"), command);
        if (!process.waitForFinished() || process.exitCode() != 0) {
            state.SkipWithError(qPrintable(command.first() + " failed or is not installed"));
            return;
        }
        state.counters["peak_MiB"] = process.readAllStandardOutput().toDouble() / 1024;
    }
}

} // namespace tower::bench
