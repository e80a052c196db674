#pragma once

#include "models/report/writers.h"
#include "tests/support/suite.h"

namespace tower::testing {

inline Table sampleTable(const std::vector<std::pair<QString, Cell>>& rows) {
    Table table{"sample", "Sample", static_cast<int>(rows.size())};
    table.add("name", "Name", [rows](int row, Why) -> Cell { return Label{rowOf(rows, row).first}; });
    table.add("cost", "Price", [rows](int row, Why) { return rowOf(rows, row).second; });
    return table;
}

inline QString written(const Table& table, OutputFormat output) {
    return writeTable(table, output, NumberFormat());
}

} // namespace tower::testing
