// These functions read figures and formulas as the editors of a page write them, with units, remarks and loose
// notation. For example, "about 1.5 million tokens" is a Number whose core is "1.5 million" and whose value is
// 1,500,000.
#pragma once

#include "models/markup/document.h"
#include "models/markup/shown_figure.h"
#include "models/markup/wording.h"

namespace tower::markup {

struct PageFigure {
    /// An Expression is whatever is not one number. It may turn out to be no formula either.
    enum class Kind { Blank, Doubtful, Unlimited, Number, Expression };

    Kind kind = Kind::Blank;
    /// The core is the figure without its units and remarks. It is the part that a correction replaces.
    Excerpt core;
    ShownFigure shown = {};
};

PageFigure readPageFigure(const Excerpt& written, const Wording& wording, DecimalMark mark);

struct LabelledNumber {
    Excerpt number;
    /// These are the words after the number, in lower case.
    QString unit;
};

/// Finds the one number among words and currency signs of any kind, as in "Lv 3", "$50" or "2 million gold". Only
/// a caller that need not know what is measured may use this.
std::optional<LabelledNumber> findLabelledNumber(const Excerpt& written);

/// This says what a number directly before a name or a bracket means, as in 1.2lvl: a power whose superscript was
/// lost, or a product.
enum class Juxtaposition { Power, Product };

/// Translates the expression into our formula language.
QString formulaText(const QString& expression, const QStringList& variables, const Wording& wording,
                    DecimalMark mark, Juxtaposition touching);

/// Writes the value with the same separators and notation as the model.
QString writtenLike(QStringView model, const Number& value, DecimalMark mark);

/// Returns the decimal mark that most figures in this text show, or nothing if they leave it open.
std::optional<DecimalMark> detectDecimalMark(QStringView text);

} // namespace tower::markup
