// These functions find where a word or a number ends in running text.
#pragma once

#include "models/formula/spelled_suffixes.h"

#include <QStringView>

namespace tower::markup {

bool hasDigit(QStringView text);

/// Counts the digits that follow each other from this position on.
qsizetype digitsFrom(QStringView text, qsizetype place);

/// A field name such as maxLevel is two words, and an apostrophe does not end one.
qsizetype wordLength(QStringView text, qsizetype start);

/// Returns the length of the number that starts at this digit, such as 1,500 or 6.5M, but not 1,2,3.
qsizetype numberLength(QStringView text, qsizetype place);

} // namespace tower::markup
