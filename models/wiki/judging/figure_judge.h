#pragma once

#include "models/markup/page_figure.h"
#include "models/wiki/judging/claims.h"

namespace tower::wiki {

/// Holds the figures of one document against claims.
struct FigureJudge {
    const markup::Document& document;
    const Vocabulary& vocabulary;
    Claims& claims;
    DecimalMark mark = DecimalMark::Point;
    /// Only the status matters, so findings come without a correction.
    bool isTrial = false;

    markup::PageFigure read(const markup::Excerpt& written) const {
        return markup::readPageFigure(written, vocabulary.wording, mark);
    }
    /// Empty for a blank.
    std::optional<Finding> judge(const markup::PageFigure& figure, const Claim& claim) const;
    /// Against the fact at these inputs, or at every input for a formula. Empty too where the rules have no figure.
    std::optional<Finding> judge(const markup::PageFigure& figure, const Fact& fact, const Inputs& inputs,
                                 Habit habit = {}) const;
    bool agrees(const markup::Excerpt& written, const Claim& claim) const;

    /// A finding at the excerpt, with only its place and text filled in.
    Finding findingAt(const markup::Excerpt& written, Status status) const;
    Finding notCovered(const markup::Excerpt& written, const QString& remark) const;
    Finding note(Span source, const QString& subject, const QString& remark) const;
};

/// Says so where a page counts or rounds otherwise than the rules.
QString habitRemark(Habit habit);

} // namespace tower::wiki
