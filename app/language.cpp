#include "app/language.h"

#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"

#include <QFile>
#include <QLibraryInfo>
#include <QTranslator>

namespace tower {
namespace {

void install(const QString& catalogue) {
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    if (translator->load(catalogue)) {
        QCoreApplication::installTranslator(translator.release());
    }
}

} // namespace

void useLanguage(const QLocale& locale) {
    QLocale::setDefault(locale);
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString ours = ":/translations/tower-companion_%1.qm";
    // Every language falls back on the English plurals.
    install(ours.arg("en"));
    // The system's language for text need not be that of its numbers.
    const QString code = QLocale::languageToCode(QLocale(locale.uiLanguages().value(0)).language());
    if (code != u"en" && QFile::exists(ours.arg(code))) {
        install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code + ".qm");
        install(ours.arg(code));
    }
}

QLocale readLanguage(const QString& code) {
    if (code == u"system") {
        return QLocale::system();
    }
    QLocale locale(code);
    if (locale.language() == QLocale::C) {
        throw InputError(Cause::UnknownName,
                         Text::tr("%1 is not a language code such as en or de.").arg(quoted(code)));
    }
    return locale;
}

} // namespace tower
