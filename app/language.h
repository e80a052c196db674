#pragma once

#include <QLocale>

namespace tower {

/// Sets the number format and the language of all text. A language without a catalogue gets English text.
void useLanguage(const QLocale& locale);

/// From a code such as "de" or "de_CH"; "system" is the system's. Throws InputError for one that names no language.
QLocale readLanguage(const QString& code);

} // namespace tower
