#include "models/markup/page_file.h"
#include "tests/support/markup.h"

namespace tower::markup {

class PageTextTest : public QObject {
    Q_OBJECT

    static TextKind kindIn(const QString& text, const QString& letters = "50") {
        return excerptOf(pageOf(text), letters).textKind();
    }
    static QString inCell(const QString& cell) { return "{|\n| " + cell + "\n|}"; }

private slots:
    void anUnknownTemplatesArgumentIsMarked() {
        for (const char* cell : {"{{EnemyHealth|50}}", "{{H|'''50'''}}", "{{H|{{#expr:25*2}}}}", "a {{H|50}} b",
                                 "{{H|<nowiki>50</nowiki>}}", "{{nowrap|{{H|50}}}}"}) {
            QCOMPARE(kindIn(inCell(cell)), TextKind::TemplateArgument);
        }
        QCOMPARE(kindIn(inCell("{{#invoke:Arcade|health|60}}"), unknownText.toString()),
                 TextKind::TemplateArgument);
        QCOMPARE(kindIn("{{Infobox\n| cost = {{H|50}}\n}}"), TextKind::TemplateArgument);
        for (const char* cell :
             {"{{formatnum:50}}", "{{sort|7|50}}", "{{nts|50}}", "{{H|7}} || 50", "{{Icon|a}} 50"}) {
            QCOMPARE(kindIn(inCell(cell)), TextKind::Plain);
        }
        QCOMPARE(kindIn("{{Infobox\n| cost = 50\n}}"), TextKind::Plain);
    }

    void anExampleOfSourceIsQuoted() {
        for (const char* text :
             {"<nowiki>{{Cost|50}}</nowiki>", "== A ==\n<pre>\n{|\n| 50\n|}\n</pre>",
              "<syntaxhighlight lang=wikitext>{{Cost|50}}</syntaxhighlight>", "```\n{|\n| 50\n|}\n```",
              "```\n| Level | Cost |\n|-|-|\n| 1 | 50 |\n```", "# A\n\nUse `{{Cost|50}}`.",
              "[code][td]50[/td][/code]", "<html><pre>&lt;td&gt;50</pre>"}) {
            QCOMPARE(kindIn(text), TextKind::Quoted);
            QCOMPARE(tablesIn(pageOf(text)), "");
        }
        for (const char* text :
             {"<nowiki>50*2^n</nowiki>", "It is `50*2^n`.", "```\nLevel  Cost\n1      50\n```"}) {
            QCOMPARE(kindIn(text), TextKind::Literal);
        }
    }

    void aFootnoteBelongsToNoBlock() {
        const Document document = pageOf("It is 11[^1], or `[^2]`.\n[^1]: counted 3 times\n\nMore");
        QCOMPARE(blocksIn(document), QStringList({"It is 11, or [^2].", "More"}));
        QVERIFY(document.visible.text().endsWith("counted 3 times"));
    }

    void aSubscriptIsANoteMarkOnlyOnAFigure() {
        QCOMPARE(blocksIn(readWikitext("9<sub>1</sub> and x<sub>2</sub>")), QStringList("9 and x2"));
    }

    void everyNamedEntityIsKnown() {
        QCOMPARE(
            blocksIn(readWikitext("5&comma;2&percnt; &frac12; &CounterClockwiseContourIntegral; &lt;&amp; 2&sdot;3 "
                                  "&nosuch; &a*b*;")),
            QStringList("5,2% ½ ∳ <& 2·3 &nosuch; &a*b*;"));
    }

    void aWebPageIsReadWithoutItsScripts() {
        const QByteArray page =
            "<!-- saved -->\n<!DOCTYPE html><html><head><title>T</title><style>p{top:5px}</style>"
            "<script>if (a<b) x='<p>7'</script></head><body><nav>8</nav><h2>Enemies</h2>"
            "<ul><li>One\nline<li>1 < 2</ul><p class='a hidden-xs'>Seen</p><p hidden>9</p>";
        const Document document = pageOf(readPageFile(page).revisions.at(0).text);
        QCOMPARE(blocksIn(document), QStringList({"T", "Enemies", "One line", "1 < 2", "Seen"}));
        QCOMPARE(document.blocks[1].kind, Block::Kind::Heading);
        QCOMPARE(document.blocks[2].kind, Block::Kind::Item);
    }

    void noDeclaredEntityIsExpanded() {
        QCOMPARE(blocksIn(pageOf("<!DOCTYPE html [<!ENTITY e 'text'>]><p>&e;")).back(), "&e;");
        VERIFY_CONTAINS(refusal([] { readPageFile("<!DOCTYPE mediawiki [<!ENTITY e 'text'>]><mediawiki/>"); }),
                        "DOCTYPE");
    }
};

TOWER_SUITE(PageTextTest)

} // namespace tower::markup

#include "page_text_test.moc"
