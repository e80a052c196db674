#pragma once

#include <QStringView>

#include <array>

namespace tower {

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

} // namespace tower
