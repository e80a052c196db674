#include "models/adventure/unlocks.h"
#include "models/rulebook/rule_checks.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

class RulebookTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldOfAListHasATitleInWords() {
        for (const Rule& rule : Rulebook::builtIn()->rules()) {
            for (const ListColumn& column : rule.columns) {
                QVERIFY2(column.title() != column.name, qPrintable(rule.id + ": " + column.name));
            }
        }
    }

    void everyRuleIsDocumentedAndEvaluatesOverItsDomain() {
        const RulebookPtr book = Rulebook::builtIn();
        requireNoCycle(*book);
        for (const Rule& rule : book->rules()) {
            QVERIFY2(!rule.name.isEmpty(), qPrintable(rule.id));
            QVERIFY2(!rule.provenance.source.isEmpty(), qPrintable(rule.id));
            QCOMPARE(&book->rule(rule.id), &rule);
            QCOMPARE(rule.cite().parts.size(), size_t(rule.assumes.size()));
            // An assumed rule that names a source says which part is ours.
            QCOMPARE(
                rule.provenance.confidence == Confidence::Assumed,
                rule.provenance.source.contains("own choice") ||
                    (rule.provenance.confidence == Confidence::Assumed && rule.provenance.note.contains("assum")));
            if (rule.kind == Rule::Kind::Formula) {
                for (const auto& input : sampleInputs(rule)) {
                    QVERIFY(rule.evaluate(input) >= 0);
                }
            }
        }
    }

    void aResultIsAsSureAsItsLeastSureRule() {
        const auto confidence = [](const char* id, std::initializer_list<Number> input) {
            return conclusionOf(recorded([&](Why why) { Rulebook::builtIn()->rule(id)(input, why); }))
                ->confidence();
        };
        QCOMPARE(confidence("adventure.enemy.attack", {5}), Confidence::Wiki);
        QCOMPARE(confidence("adventure.elite.attack", {5}), Confidence::Community);
        QCOMPARE(confidence("neutral.forcer.cost", {5, 0}), Confidence::Assumed);
    }

    void anOverrideReachesItsCallersAndNoOtherBook() {
        const RulebookPtr book =
            overriding("'adventure.enemy.attack': {'value': 'd', 'confidence': 'community', 'source': 'me'}");
        QCOMPARE(book->rule("adventure.elite.attack")({10}), Number(15));
        QCOMPARE(book->rule("adventure.enemy.attack").provenance.source, "me");
        QCOMPARE(book->overriddenIds(), QStringList{"adventure.enemy.attack"});
        QCOMPARE(Rulebook::builtIn()->rule("adventure.elite.attack")({10}), Number(6));
    }

    void aLoneNumberMayBeTypedInAnyForm() {
        for (const QByteArray value :
             {"1500000", "1.5e6", "'1,500,000'", "'1.500.000'", "'1,5 m'", "'1 500 000'"}) {
            QCOMPARE(overriding("'adventure.cheat.loot_table.cost': " + value)
                         ->rule("adventure.cheat.loot_table.cost")(),
                     Number(1'500'000));
        }
        QCOMPARE(overriding("'neutral.purer.rate': 0.1")->rule("neutral.purer.rate")() * 10, Number(1));
    }

    void rowsAreAddedOrAmendedByTheirKey() {
        const RulebookPtr book =
            overriding("'adventure.gear_caps': [{'distance': 60, 'armor': 35, 'sword': 45}, {'distance': 200, "
                       "'armor': 60, 'sword': 70}, {'distance': 2, 'sword': 8}]");
        const adventure::GearCaps caps(*book);
        QCOMPARE(caps.at(59).sword, 39);
        QCOMPARE(caps.at(60).sword, 45);
        QCOMPARE(caps.at(150).armor, 40);
        QCOMPARE(caps.at(2).sword, 8);
        QCOMPARE(caps.at(2).armor, 0);
        QCOMPARE(adventure::GearCaps(*Rulebook::builtIn()).at(100).sword, 50);
        QVERIFY(!adventure::GearCaps(*Rulebook::builtIn()).at(101).sword);
    }

    void readsAFileAsEditorsSaveIt() {
        const QString text = "{\r\n // mine\r\n \"format\": 1, \"rules\": {\"neutral.triangle\": \"lvl × 2\"}}\r\n";
        using enum QStringConverter::Encoding;
        QList<QByteArray> saved{text.toUtf8(),
                                QString(text).replace(u'\u00d7', '*').replace("mine", "Ren\u00e9").toLatin1()};
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE}) {
            saved += QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text));
        }
        for (const QByteArray& bytes : saved) {
            QCOMPARE(Rulebook::withOverrides(bytes, "f")->rule("neutral.triangle")({7}), Number(14));
        }
        VERIFY_CONTAINS(refusal([&] { Rulebook::withOverrides(text.toLatin1(), "f"); }), "Save the file as UTF-8");
    }

    void aBadFileNamesItselfThePlaceAndTheCause() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"'adventure.enemy.helth': '1'",
             "Unknown rule id \"adventure.enemy.helth\". Did you mean adventure.enemy.health?"},
            {"'adventure.enemy.health': 'round(x)'", "rule adventure.enemy.health: column 7: Unknown name"},
            {"'adventure.enemy.health': 'ceil(abs(1/(d-7)))'",
             "rule adventure.enemy.health at d = 7: column 11: Division by zero"},
            {"'adventure.enemy.health': 'd*0.4+1'", "at d = 1: The result is 1.4, but must be a whole number"},
            {"'adventure.cheat.key.cost': '5-lvl'", "must be at least 0"},
            {"'neutral.triangle': 'neutral.purer.cost(lvl, 0)'",
             "circle: neutral.triangle -> neutral.purer.cost -> neutral.triangle"},
            {"'neutral.triangle': 'triangle(lvl)'", "circle"},
            {"'neutral.triangle': null", "rule neutral.triangle: Expected a number"},
            {"'neutral.triangle': '1', 'neutral.triangle': '2'", "given twice"},
            {"\n\n\"neutral.purer.rate\": 1e400", "line 3: Put 1e400 in double quotes"},
            {"\n\"neutral.triangle\": \"1\",\n", "line 3: This is not valid JSON"},
            {"'neutral.levels_from_zero': '1'", "no figure to override"},
            {"'adventure.items': [{'name': 'Hat', 'kind': 'hat'}]", "row 1: The field \"distance\" is missing"},
            {"'neutral.modules': [{'name': 'X', 'size': 'big'}]", "row 1: size: \"big\" is not a number"},
            {"'neutral.modules': [{'name': 'X', 'sise': 1}]", "Unknown field \"sise\""},
            {"\"a\": " + QByteArray(5000, '['), "nested deeper"},
        };
        for (const auto& [rules, expected] : cases) {
            const QString message = refusal([&rules = rules] { overriding(rules); });
            QVERIFY2(message.startsWith("mine.json: "), qPrintable(message));
            VERIFY_CONTAINS(message, expected);
        }
        VERIFY_CONTAINS(refusal([] { Rulebook::withOverrides(json("{'format': 3, 'rules': {}}"), "f"); }), "newer");
        VERIFY_CONTAINS(refusal([] { Rulebook::withOverrides(json("{'format': 1, 'ru"), "f"); }), "cut off");
        VERIFY_CONTAINS(refusal([] { Rulebook::withOverrides("", "f"); }), "empty");
    }

    void rulesCannotMultiplyTheWorkWithoutEnd() {
        QByteArrayList chain;
        const QByteArrayList tiers{"essencer", "combiner", "dragger", "forcer", "purer", "condenser"};
        for (int tier = 0; tier < 5; ++tier) {
            chain += "\"neutral." + tiers[tier] + ".rate\": \"" +
                     ("neutral." + tiers[tier + 1] + ".rate+").repeated(70) + "1\"";
        }
        VERIFY_CONTAINS(refusal([&] { overriding(chain.join(',')); }), "too often");
    }
};

TOWER_SUITE(RulebookTest)
#include "rulebook_test.moc"
