#include "app/commands/calculator.h"
#include "app/commands/console.h"
#include "app/language.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    tower::useUtf8Streams();
    // Scripts rely on the output, so it does not follow the system's language.
    tower::useLanguage(QLocale::English);
    return tower::print(tower::runCalculator(QCoreApplication::arguments().mid(1), tower::printOutput));
}
