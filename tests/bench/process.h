#pragma once

#include <QStringList>

#include <benchmark/benchmark.h>

namespace tower::bench {

/// A program built beside the benchmark.
QString built(const QString& name);

/// Times a whole process, and reports its peak memory.
void wholeProcess(benchmark::State& state, const QStringList& command);

} // namespace tower::bench
