#include "tests/fuzz/readers.h"
#include "tests/support/suite.h"

#include <QDir>

/// The fuzzers' seeds, which must be accepted, and every input with which they once found a fault.
class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeptInputIsReadOrRefused() {
        for (const auto& [name, reader] : fuzz::readers()) {
            const QFileInfoList files = QDir(TOWER_TEST_DATA "/fuzz/" + name).entryInfoList(QDir::Files);
            QVERIFY2(!files.isEmpty(), qPrintable(name));
            for (const QFileInfo& file : files) {
                const bool accepted = fuzz::feed(reader, contentsOf(file.filePath()));
                QVERIFY2(accepted || !file.fileName().startsWith("seed"), qPrintable(file.filePath()));
            }
        }
    }
};

TOWER_SUITE(FuzzInputsTest)
#include "fuzz_inputs_test.moc"
