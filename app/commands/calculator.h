#pragma once

#include <QStringList>

#include <functional>

namespace tower {

inline constexpr int badInputExit = 2;

struct CommandResult {
    int exitCode = 0;
    QString output;
    QString error;
};

/// Runs tower-calc on the words after the program's name. With `write`, a command's output goes there as it is
/// made, and not into the result.
CommandResult runCalculator(const QStringList& words, const std::function<void(const QString&)>& write = {});

/// Writes to standard output as UTF-8.
void printOutput(const QString& text);

/// Writes both streams as UTF-8, and returns the exit code.
int print(const CommandResult& outcome);

} // namespace tower
