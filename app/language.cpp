#include "app/language.h"

#include "models/common/error.h"
#include "models/common/text.h"

#include <QTranslator>

namespace tower {

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    QStringList codes{"en", QLocale::languageToCode(locale.language())};
    codes.removeDuplicates();
    for (const QString& code : codes) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(":/translations/tower-companion_" + code + ".qm")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

QLocale readLanguage(const QString& code) {
    QLocale locale(code);
    if (locale.language() == QLocale::C) {
        throw InputError(Cause::UnknownName,
                         Text::tr("%1 is not a language code such as en or de.").arg(quoted(code)));
    }
    return locale;
}

} // namespace tower
