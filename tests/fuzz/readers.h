// Each reader of users' input, fed any bytes. It may refuse them with an InputError, and must do nothing worse.
#pragma once

#include "models/adventure/game/room_text.h"
#include "models/cavern/cavern.h"
#include "models/common/line_ends.h"
#include "models/fit/fit_report.h"
#include "models/fit/observation_table.h"
#include "models/formula/amount_sum.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/manor/manor_spreadsheet.h"
#include "models/markup/readers.h"
#include "models/profile/share_code.h"
#include "models/report/writers.h"
#include "models/wiki/wiki_report.h"

#include <map>
#include <stdexcept>

namespace tower::fuzz {

inline void expect(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

inline void expectWithin(Span span, const QString& text) {
    expect(span.start >= 0 && span.length >= 0 && markup::endOf(span) <= text.size(),
           "a span lies outside its text");
}

inline void numbers(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    const DecimalMark mark = bytes.size() % 2 == 0 ? DecimalMark::Point : DecimalMark::Comma;
    // Only a plain number may be negative, and only an amount may be a sum.
    const Number value = text.startsWith(u'−') ? readNumber(text, mark) : readAmountOrSum(text, mark);
    const NumberFormat format;
    expect(!value.isExact() || readNumber(format.editable(value)) == value, "a number does not read back");
}

inline void formulas(const QByteArray& bytes) {
    const Formula formula = parseFormula(QString::fromUtf8(bytes), {"d"}, Rulebook::builtIn().get());
    Trace trace;
    evaluate(formula, std::array{Number(25)}, &trace);
    Rulebook::builtIn()->derivationOf(trace);
}

inline void pages(const QByteArray& bytes) {
    // Kept from one input to the next, since building its vocabulary takes longer than most checks.
    static wiki::PageChecker checker(Rulebook::builtIn(), {true});
    const markup::PageFile file = markup::readPageFile(bytes);
    Progress progress;
    const std::vector<wiki::PageCheck> checks = wiki::checkRevisions(checker, file.revisions, progress);
    wiki::historyTable(file.revisions, wiki::figureChanges(file.revisions, checks));
    for (size_t index = 0; index < checks.size(); ++index) {
        const std::vector<wiki::Finding>& findings = checks[index].findings;
        for (const wiki::Finding& finding : findings) {
            for (const Span span : {finding.span, finding.correction.value_or(markup::Correction()).span}) {
                expectWithin(span, file.revisions[index].text);
            }
        }
        expect(std::ranges::count(findings, wiki::Status::Unchecked, &wiki::Finding::status) ==
                   checks[index].unchecked,
               "an unchecked number is not listed");
    }
}

/// The readers alone, which runs many times faster than a whole check.
inline void markup(const QByteArray& bytes) {
    const QString text = QString::fromUtf8(bytes);
    TextForm form;
    const QString decoded = decodeText(bytes, &form);
    expect(form.mixedOriginal.isEmpty() || withLineEndsOf(form.mixedOriginal, decoded) == form.mixedOriginal,
           "mixed line ends do not come back");
    for (const markup::Document& document :
         {markup::readWikitext(text), markup::readMarkdown(text), markup::readBbCode(text), markup::readHtml(text),
          markup::readPlainText(text, u',')}) {
        document.visible.forEachPiece({0, document.visible.size()}, [&](const markup::MappedText::Piece& piece) {
            expectWithin(piece.source, text);
        });
        for (const markup::SortKey& key : document.sortKeys) {
            expectWithin(key.source, text);
        }
        for (const markup::Block& block : document.blocks) {
            expectWithin(block.text, document.visible.text());
        }
        for (const markup::PageTable& table : document.tables) {
            expectWithin(table.caption, document.visible.text());
            for (const markup::PageRow& row : table.rows) {
                std::ranges::for_each(row.cells, [&](Span cell) { expectWithin(cell, document.visible.text()); });
            }
        }
    }
}

inline void observations(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    // A first line that starts with = is the shape.
    const bool hasShape = text.startsWith(u'=');
    const std::vector<ObservedRow> rows =
        fit::readObservedTable(hasShape ? text.section(u'\n', 1) : text, DecimalMark::Point).rows;
    fit::fitReport(
        Rulebook::builtIn(),
        {.observed = fit::joinedObservations(rows), .shape = hasShape ? text.section(u'\n', 0, 0) : QString()},
        NumberFormat(), {});
}

inline void csv(const QByteArray& bytes) {
    Profile profile;
    profile.manor = withSpreadsheetImported(Rulebook::builtIn(), profile.manor, decodeText(bytes)).inputs;
    try {
        expect(NamedProfile::fromJson(NamedProfile{{}, profile}.toJson()).profile == profile,
               "an imported table is not saved whole");
    } catch (const InputError&) {
        expect(false, "an imported table makes a profile that cannot be opened");
    }
}

inline void rooms(const QByteArray& bytes) {
    const auto rules = compiled<cavern::CavernRules>(Rulebook::builtIn());
    try {
        adventure::drawRoom(adventure::readRoom(decodeText(bytes)));
    } catch (const InputError&) {
        generate(rules, {1, 20, 20, 2, 50, 30}, {readRoomTemplate(*rules, "room", decodeText(bytes))});
    }
}

inline void profiles(const QByteArray& bytes) {
    const ProfileList profileList = ProfileList::fromJson(Json::parse(bytes));
    const QByteArray saved = profileList.toJson().serialise();
    try {
        expect(ProfileList::fromJson(Json::parse(saved)).toJson().serialise() == saved,
               "a profile changes when it is saved");
    } catch (const InputError&) {
        expect(false, "a saved profile cannot be opened");
    }
}

inline void shareCodes(const QByteArray& bytes) {
    readShareCode(QString::fromUtf8(bytes));
}

using Reader = void (*)(const QByteArray&);

/// By the name of their folder in tests/data/fuzz.
inline const std::map<QString, Reader>& readers() {
    static const std::map<QString, Reader> all{
        {"numbers", numbers}, {"formulas", formulas},         {"pages", pages},
        {"markup", markup},   {"observations", observations}, {"csv", csv},
        {"rooms", rooms},     {"profiles", profiles},         {"share-codes", shareCodes}};
    return all;
}

/// Whether the reader accepted the bytes.
inline bool feed(Reader reader, const QByteArray& bytes) {
    try {
        reader(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace tower::fuzz
