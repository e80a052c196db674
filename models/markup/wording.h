#pragma once

#include <QHash>
#include <QStringList>

namespace tower::markup {

/// The words that people write in and around figures and formulas. They come from resources/markup/wording.json,
/// in lower case.
struct Wording {
    static const Wording& builtIn();

    /// Returns whether a column's heading names an input, such as "Level" or "Distances".
    bool isInputHeading(QStringView heading) const;

    /// These words and signs may stand before or after a figure without changing it, such as "about" and "tokens".
    QStringList before;
    QStringList after;
    /// These two lists hold the words that stand in place of a figure.
    QStringList unlimited;
    QStringList zero;
    QStringList functions;
    QStringList inputHeadings;
    /// This maps each variable to its other names.
    QHash<QString, QStringList> variables = {};
    /// This lists each variable and each of its other names.
    QStringList variableWords = {};
};

} // namespace tower::markup
