#include "tests/support/markup.h"

namespace tower::markup {

class SortKeysTest : public QObject {
    Q_OBJECT

    static QString corrected(const QString& cells, const QString& figure, const QString& replacement) {
        const QString opening = "{|\n| ";
        const Document document = readWikitext(opening + cells + "\n|}");
        return excerptOf(document, figure)
            .replacedBy(replacement)
            .appliedTo(document.source)
            .mid(opening.size())
            .chopped(3);
    }

private slots:
    void aKeyChangesWithItsFigure() {
        for (const QString cell :
             {"data-sort-value=\"@\" | @", "data-sort-value=@ | about '''@''' tokens", "{{sort|@|@}}", "{{nts|@}}",
              "<span data-sort-value='@'>@</span>", "{{ntsh|@}}@", "{{hs|000@ !}} @",
              "@<span style='display:none'>@</span>", "data-sort-value=@ | {{sort|@|@}}"}) {
            QCOMPARE(corrected(QString(cell).replace('@', "300"), "300", "350"), QString(cell).replace('@', "350"));
        }
    }

    void aKeyKeepsItsOwnForm() {
        QCOMPARE(corrected("{{sort|1200|1,200}}", "1,200", "1,225"), "{{sort|1225|1,225}}");
        QCOMPARE(corrected("{{sort|1200|1.200}} || 0,5", "1.200", "1.225"), "{{sort|1225|1.225}} || 0,5");
        QCOMPARE(corrected("{{sort|00900|900}}", "900", "1.2k"), "{{sort|01200|1.2k}}");
    }

    void anotherKeyStays() {
        QCOMPARE(corrected("{{sort|7|300}}", "300", "350"), "{{sort|7|350}}");
        QCOMPARE(corrected("{{sort|300|a}} || 300", "300", "350"), "{{sort|300|a}} || 350");
        QCOMPARE(corrected("{{hs|300}} || 300 || {{hs|300}} a", "300", "350"), "{{hs|300}} || 350 || {{hs|300}} a");
    }
};

TOWER_SUITE(SortKeysTest)

} // namespace tower::markup

#include "sort_keys_test.moc"
