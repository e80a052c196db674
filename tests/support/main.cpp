#include "app/language.h"
#include "tests/support/suite.h"

#include <QDir>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

// Runs every suite, or the one named first. Further arguments go to Qt Test.
int main(int argc, char* argv[]) {
    // Here rather than in CTest, since Wine does not pass on variables that begin with QT_.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#ifdef Q_OS_WIN
    // Without a console Qt would report only to a debugger, and off screen it would find no font.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // Wine's own folder of fonts is empty.
    const QByteArray fonts = qgetenv("WINDIR") + "/Fonts";
    qputenv("QT_QPA_FONTDIR",
            QDir(fonts).isEmpty() ? QByteArray("Z:/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF") : fonts);
#endif
    const TestApplication application(argc, argv);
#if defined(Q_OS_WIN) && defined(QT_WIDGETS_LIB)
    QApplication::setFont(QFont("Segoe UI", 9));
#endif
    useLanguage(QLocale::English);
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int failures = 0;
    int run = 0;
    for (const auto& create : suites()) {
        const auto suite = create();
        const QString name = QString(suite->metaObject()->className()).section("::", -1);
        if (only.isEmpty() || only == name) {
            failures += QTest::qExec(suite.get(), arguments);
            ++run;
        }
    }
    return failures == 0 && run > 0 ? 0 : 1;
}
