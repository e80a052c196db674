#pragma once

#include "models/report/writers.h"
#include "models/wiki/page_check.h"

namespace tower::wiki {

Label statusCell(Status status);
/// Such as "Differs from the rules of 2023-08-12".
QString verdictText(const Rulebook& book, const Finding& finding);

/// Such as "66 of 73 numbers checked".
QString coverageText(qint64 numbers, qint64 unchecked);

/// Why the figure has its status, for --explain and the pane. Empty where there is nothing to say.
QString reasonText(const Finding& finding);

/// A file's revisions, each with its check.
struct CheckedFile {
    QString name;
    std::span<const markup::Revision> revisions;
    std::span<const PageCheck> checks;
};

struct FindingsStyle {
    /// Otherwise what a page lacks is told in the table's notes.
    bool listsMissingAsRows = false;
    /// Adds the columns `reason` and `doubt`.
    bool explains = false;
};

/// A row for each finding, revision by revision, with the counts as its summary. It refers to the files.
LongTable findingsTable(const Rulebook& book, std::span<const CheckedFile> files, FindingsStyle style);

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
