// Figures and formulas as editors write them.
#pragma once

#include "models/markup/document.h"
#include "models/markup/shown_figure.h"
#include "models/markup/wording.h"

namespace tower::markup {

struct PageFigure {
    /// An Expression is whatever is not one number. It may turn out to be no formula either.
    enum class Kind { Blank, Doubtful, Unlimited, Number, Expression };

    Kind kind = Kind::Blank;
    /// Without units and remarks: the part that a correction replaces.
    Excerpt core;
    ShownFigure shown = {};
};

PageFigure readPageFigure(const Excerpt& written, const Wording& wording, DecimalMark mark);

/// What it means when two values touch, as in 1.2lvl: a power whose superscript was lost, or a product.
enum class Touching { Power, Product };

/// The expression in our formula language.
QString formulaText(const QString& expression, const QStringList& variables, const Wording& wording,
                    DecimalMark mark, Touching touching);

/// The value with the same separators and notation as the model.
QString writtenLike(QStringView model, const Number& value, DecimalMark mark);

/// The mark that the figures in this text give away, if they do.
std::optional<DecimalMark> evidentMark(QStringView text);

} // namespace tower::markup
