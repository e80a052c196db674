// These functions find where a word or a number ends in running text.
#pragma once

#include <QStringView>

#include <array>

namespace tower::markup {

bool hasDigit(QStringView text);

/// Counts the digits that follow each other from this position on.
qsizetype digitsFrom(QStringView text, qsizetype place);

/// A field name such as maxLevel is two words, and an apostrophe does not end one.
qsizetype wordLength(QStringView text, qsizetype start);

/// These words follow a number as a suffix does. Each is paired with the suffix that it stands for.
/// A word that begins with another comes before it.
inline constexpr auto spelledSuffixes = std::to_array<std::pair<QStringView, QStringView>>({
    {u" Millionen", u"M"},
    {u" Milliarden", u"B"},
    {u" Milliarde", u"B"},
    {u" Billionen", u"T"},
    {u" Mio", u"M"},
    {u" Mrd", u"B"},
    {u" thousand", u"K"},
    {u" million", u"M"},
    {u" billion", u"B"},
    {u" trillion", u"T"},
    {u" quadrillion", u"Qa"},
    {u" quintillion", u"Qi"},
    {u" sextillion", u"Sx"},
    {u" septillion", u"Sp"},
    {u" octillion", u"Oc"},
    {u" nonillion", u"No"},
    {u" decillion", u"Dc"},
    {u" undecillion", u"UD"},
    {u" duodecillion", u"DD"},
    {u" tredecillion", u"TD"},
    {u" quattuordecillion", u"QaD"},
    {u" quindecillion", u"QiD"},
    {u" sexdecillion", u"SxD"},
    {u" septendecillion", u"SpD"},
    {u" octodecillion", u"OcD"},
    {u" novemdecillion", u"NoD"},
    {u" vigintillion", u"Vi"},
});

/// Returns the length of the number that starts at this digit, such as 1,500 or 6.5M, but not 1,2,3.
qsizetype numberLength(QStringView text, qsizetype place);

} // namespace tower::markup
