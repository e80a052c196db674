#include "models/common/text_file.h"
#include "tests/support/suite.h"

class LineEndsTest : public QObject {
    Q_OBJECT

    static QByteArray saved(const QByteArray& original, const QString& edited) {
        TextForm form;
        decodeText(original, &form);
        return encodeText(edited, form);
    }

private slots:
    void anUneditedFileComesBackWhole() {
        for (const QByteArray bytes : {"a\r\nb\nc\r", "a\rb\r", "\n\r\n\n\r\r\n", "a\r\na\na\r\nb"}) {
            QCOMPARE(saved(bytes, decodeText(bytes)), bytes);
        }
    }

    void eachLineKeepsItsEndThroughAnEdit() {
        const QByteArray original = "a\r\n-\nb\n-\r\nc\r\nd\n";
        QCOMPARE(saved(original, "A\n-\nB\n-\nC\nD\n"), "A\r\n-\nB\n-\r\nC\r\nD\n");
        QCOMPARE(saved(original, "new\na\n-\nb\n-\nc\nd\nlast\n"), "new\r\na\r\n-\nb\n-\r\nc\r\nd\nlast\n");
        QCOMPARE(saved(original, "-\nb\nc\nD\n"), "-\nb\nc\r\nD\n");
        QCOMPARE(saved(original, "d\na\n-\nb\n-\nc\n"), "d\na\r\n-\nb\n-\r\nc\r\n");
    }
};

TOWER_SUITE(LineEndsTest)
#include "line_ends_test.moc"
