#pragma once

#include <QStringList>

namespace tower {

inline constexpr int badInputExit = 2;

struct Outcome {
    int exitCode = 0;
    QString output;
    QString error;
};

/// All of tower-calc, given the words after the program's name.
Outcome runCalculator(const QStringList& words);

/// Writes both streams as UTF-8, and returns the exit code.
int print(const Outcome& outcome);

} // namespace tower
