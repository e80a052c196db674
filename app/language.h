#pragma once

#include <QLocale>

namespace tower {

/// Makes the locale the default and installs its translation, over the English plural forms.
void useLanguage(const QLocale& locale);

/// The locale of a code such as "de" or "en_GB". Throws InputError if there is none.
QLocale readLanguage(const QString& code);

} // namespace tower
