#pragma once

#include "models/report/writers.h"
#include "models/wiki/page_check.h"

namespace tower::wiki {

Label statusCell(Status status);
/// Such as "Differs from the rules of 2023-08-12".
QString verdictText(const Rulebook& book, const Finding& finding);

/// Such as "66 of 73 numbers checked".
QString coverageText(qint64 numbers, qint64 unchecked);

enum class Notes { AsRows, Below };
/// A row for each finding, revision by revision, with the counts as its summary. It refers to both lists.
LongTable findingsTable(const Rulebook& book, std::span<const markup::Revision> revisions,
                        std::span<const PageCheck> checks, Notes notes);

/// A figure that one edit added, changed or removed.
struct FigureChange {
    size_t revision = 0;
    const Finding* before = nullptr;
    const Finding* after = nullptr;
};

std::vector<FigureChange> figureChanges(std::span<const markup::Revision> revisions,
                                        std::span<const PageCheck> checks);
Table historyTable(std::span<const markup::Revision> revisions, const std::vector<FigureChange>& changes);

} // namespace tower::wiki
