#include "models/report/long_table.h"

#include <numeric>

namespace tower {

Table LongTable::whole() const {
    Table table = outline;
    table.columns = part(0, rowCount).columns;
    table.rowCount = rowCount;
    return table;
}

void LongTable::forEachPart(const std::function<void(const Table&)>& use) const {
    constexpr int partSize = 2000;
    for (int first = 0; first < rowCount; first += partSize) {
        use(part(first, std::min(partSize, rowCount - first)));
    }
}

void LongTable::writeRows(const TextSink& write,
                          const std::function<QString(const Table&, int row)>& lineOf) const {
    forEachPart([&](const Table& rows) {
        QString lines;
        for (int row = 0; row < rows.rowCount; ++row) {
            lines += lineOf(rows, row);
        }
        write(lines);
    });
}

LongTable inParts(const Table& table) {
    std::vector<int> columns(table.columns.size());
    std::iota(columns.begin(), columns.end(), 0);
    return {table, table.rowCount, [&table, columns](int first, int count) {
                std::vector<int> rows(static_cast<size_t>(count));
                std::iota(rows.begin(), rows.end(), first);
                return table.picked(rows, columns);
            }};
}

QString collectText(const std::function<void(const TextSink&)>& writeTo) {
    QString text;
    writeTo([&](const QString& more) { text += more; });
    return text;
}

} // namespace tower
