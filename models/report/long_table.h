#pragma once

#include "models/report/table.h"

namespace tower {

using TextSink = std::function<void(const QString&)>;

/// A table that may be too long to hold at once: all of it but the rows, and a way to make some of those.
struct LongTable {
    Table outline;
    int rowCount = 0;
    std::function<Table(int first, int count)> part;

    Table whole() const;
    void forEachPart(const std::function<void(const Table&)>& use) const;
    void writeRows(const TextSink& write, const std::function<QString(const Table&, int row)>& lineOf) const;
};

/// It refers to the table.
LongTable inParts(const Table& table);
QString gathered(const std::function<void(const TextSink&)>& writeTo);

} // namespace tower
