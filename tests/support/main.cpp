#include "app/language.h"
#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

// Runs every suite, or the one named first. Further arguments go to Qt Test.
int main(int argc, char* argv[]) {
    const TestApplication application(argc, argv);
    useLanguage(QLocale::English);
    QStringList arguments = QCoreApplication::arguments();
    const QString only = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
    int failures = 0;
    int run = 0;
    for (const auto& create : suites()) {
        const auto suite = create();
        if (only.isEmpty() || only == suite->metaObject()->className()) {
            failures += QTest::qExec(suite.get(), arguments);
            ++run;
        }
    }
    return failures == 0 && run > 0 ? 0 : 1;
}
