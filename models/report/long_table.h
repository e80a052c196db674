#pragma once

#include "models/report/table.h"

namespace tower {

using TextSink = std::function<void(const QString&)>;

/// A table that may be too long to hold at once. `outline` has its headings, summary and notes, and `part` makes a
/// range of its rows on demand.
struct LongTable {
    Table outline;
    int rowCount = 0;
    std::function<Table(int first, int count)> part;

    Table whole() const;
    void forEachPart(const std::function<void(const Table&)>& use) const;
    void writeRows(const TextSink& write, const std::function<QString(const Table&, int row)>& lineOf) const;
};

/// The result refers to the table, which must outlive it.
LongTable inParts(const Table& table);
/// Returns everything that the function writes, as one string.
QString collectText(const std::function<void(const TextSink&)>& writeTo);

} // namespace tower
