#pragma once

#include "models/wiki/claims.h"
#include "models/wiki/page_figure.h"

namespace tower {

/// Holds the figures of one document against claims.
struct FigureJudge {
    const Document& document;
    const Layouts& layouts;
    Claims& claims;
    DecimalMark mark = DecimalMark::Point;

    PageFigure read(const Excerpt& written) const { return readPageFigure(written, layouts.wording, mark); }
    /// Empty for a blank.
    std::optional<Finding> judge(const Excerpt& written, const Claim& claim) const;
    bool agrees(const Excerpt& written, const std::optional<Claim>& claim) const;

    /// A finding at the excerpt, with only its place and text filled in.
    Finding findingAt(const Excerpt& written, Status status) const;
    Finding notCovered(const Excerpt& written, const QString& remark) const;
    /// In a spreadsheet, a field gets quotes if the replacement needs them.
    Correction correction(const Excerpt& part, const QString& replacement) const;
};

} // namespace tower
