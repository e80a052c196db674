#include "models/publish/wiki_source.h"
#include "models/wiki/correct/corrections.h"
#include "models/wiki/wiki_report.h"
#include "tests/support/suite.h"

namespace tower::wiki {

class PublishedPagesTest : public QObject {
    Q_OBJECT

    static PageCheck checked(const QString& text, const RulebookPtr& book = Rulebook::builtIn()) {
        markup::Revision revision;
        revision.text = text;
        return PageChecker(book, {true}).check(revision, {});
    }

    static QString statusesOf(const PageCheck& check, bool skipsAgreeing = false) {
        QStringList lines;
        for (const Finding& finding : check.findings) {
            if (!finding.ruleId.isEmpty() || finding.status == Status::Unreadable) {
                lines += skipsAgreeing && finding.status == Status::Agrees
                             ? QString()
                             : statusCell(finding.status).id + ' ' + finding.found + ';';
            }
        }
        return lines.join(' ').simplified();
    }

    static QString sourceOf(const RulebookPtr& book, publish::Target target) {
        publish::Publisher publisher(book, target);
        return publish::sourceText(publish::publicationOf(publisher, publisher.usualIds()), {target});
    }

private slots:
    void aCallIsCheckedAsTheFigureThatItShows() {
        const PageCheck check =
            checked("== Adventure ==\n{|\n! Distance !! Enemy health\n"
                    "|-\n| 25 || {{#invoke:Rules|value|adventure.enemy.health|25}}\n"
                    "|-\n| 50 || {{Rules|adventure.enemy.health|50}}\n"
                    "|-\n| 100 || {{formatnum:{{#expr: {{Rules|adventure.enemy.health|100}} round 2}}}}\n"
                    "|-\n| 200 || {{Rules|adventure.enemy.health|20}}\n|}");
        QCOMPARE(statusesOf(check), "agrees 10; agrees 20; agrees 39; differs 9;");
        QVERIFY(correctable(check, Corrections::All).empty());
    }

    void aCallAnywhereElseAgrees() {
        const PageCheck check = checked("Ouch: {{Rules|adventure.enemy.attack|10}}, see {{Icon|adventure.png}}.");
        QCOMPARE(statusesOf(check), "agrees 4;");
        QCOMPARE(check.unchecked, 0);
    }

    void aCallThatWouldFailIsUnreadable() {
        const PageCheck check = checked("{{#invoke:R|value|adventure.enemy.helth|2}}, "
                                        "{{R|adventure.enemy.health|2.5}}, {{R|adventure.enemy.health}}");
        QStringList remarks;
        for (const Finding& finding : check.findings) {
            if (finding.status == Status::Unreadable) {
                remarks += finding.remark;
            }
        }
        QCOMPARE(remarks.size(), 3);
        VERIFY_CONTAINS(remarks[0], "Did you mean");
        VERIFY_CONTAINS(remarks[1], "whole number");
        VERIFY_CONTAINS(remarks[2], "takes 1 input");
    }

    void aSourceThatHasFallenBehindIsReportedAndMended() {
        const RulebookPtr newer = overriding("'adventure.enemy.count': 'round(d*0.2+3)'");
        for (const auto target : {publish::Target::Lua, publish::Target::Template}) {
            const QString source = sourceOf(Rulebook::builtIn(), target).replace("\n", "\r\n");
            QCOMPARE(statusesOf(checked(source), true), "");
            QCOMPARE(checked(source).numbers, publish::Publisher(newer, target).usualIds().size());
            const PageCheck stale = checked(source, newer);
            QCOMPARE(statusesOf(stale, true), "differs round(d*0.1+3);");
            QVERIFY(correctable(stale, Corrections::Default).empty());
            QCOMPARE(joinedCorrection(source, correctable(stale, Corrections::All)).appliedTo(source),
                     sourceOf(newer, target).replace("\n", "\r\n"));
            VERIFY_CONTAINS(statusesOf(checked(QString(source).replace("* 39 /", "* 41 /")), true),
                            "differs min(99, ceil(d*0.39));");
        }
    }
};

TOWER_SUITE(PublishedPagesTest)

} // namespace tower::wiki

#include "published_pages_test.moc"
