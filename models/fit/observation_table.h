#pragma once

#include "models/fit/formula_inputs.h"
#include "models/fit/observations.h"
#include "models/markup/document.h"

namespace tower::fit {

/// The headings of the two columns to fit. Where one is empty, the first column of figures is the input, and the
/// next one the value.
struct ColumnChoice {
    QString input = {};
    QString value = {};
};

struct ObservedTable {
    /// The rows mean the same in every language.
    std::vector<ObservedRow> rows;
    /// These are the two columns that were used. A column without a heading is named by its number.
    ColumnChoice used = {};
    /// Each row without a figure, such as "5: MAX", is left out and listed here.
    QStringList leftOut = {};

    /// Returns a sentence that names the rows which were left out, or an empty text.
    QString leftOutNote() const;
};

/// Returns the inputs with these observations in place of their own.
FormulaInputs withObservations(FormulaInputs inputs, const ObservedTable& table);

/// Reads the longest table in any markup that the wiki check reads, or plain pairs. Throws InputError.
ObservedTable readObservedTable(const QString& text, DecimalMark mark, const ColumnChoice& choice = {});

/// Returns the headings of that table's columns of figures. Throws InputError.
QStringList figureColumnsIn(const QString& text, DecimalMark mark);

/// Returns the table column at this position in the visible text, against the first column of figures. Throws
/// InputError.
ObservedTable columnAround(const markup::Document& document, qsizetype place);

} // namespace tower::fit
