#include "models/wiki/table_reading.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {

void TableReading::add(std::optional<Finding> finding) {
    if (finding) {
        findings.push_back(std::move(*finding));
    }
}

qsizetype TableReading::count(Status status) const {
    return std::ranges::count(findings, status, &Finding::status);
}

const Excerpt& cellAt(const Cells& row, size_t column) {
    static const Excerpt blank;
    return column < row.size() ? row[column] : blank;
}

Finding uncoveredRow(const FigureJudge& judge, const Cells& row, size_t key) {
    const Excerpt& name = cellAt(row, key);
    return judge.notCovered(name.isEmpty() ? *std::ranges::find_if_not(row, &Excerpt::isEmpty) : name,
                            Text::tr("No rule covers this row."));
}

} // namespace tower
