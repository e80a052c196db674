// Each reader of users' input, fed any bytes. It may refuse them with an InputError, and must do nothing worse.
#pragma once

#include "models/adventure/game/room_text.h"
#include "models/cavern/cavern.h"
#include "models/formula/evaluator.h"
#include "models/formula/parser.h"
#include "models/manor/manor_spreadsheet.h"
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

inline void numbers(const QByteArray& bytes) {
    const Number value =
        readNumber(QString::fromUtf8(bytes), bytes.size() % 2 == 0 ? DecimalMark::Point : DecimalMark::Comma);
    const NumberFormat format;
    expect(!value.isExact() || readNumber(format.editable(value)) == value, "a number does not read back");
}

inline void formulas(const QByteArray& bytes) {
    const Formula formula = parseFormula(QString::fromUtf8(bytes), {"d"}, Rulebook::builtIn().get());
    Trace trace;
    evaluate(formula, std::array{Number(25)}, &trace);
    Rulebook::builtIn()->derivationOf(trace);
}

inline void wikitext(const QByteArray& bytes) {
    const PageFile file = readPageFile(bytes);
    Progress progress;
    const std::vector<PageCheck> checks = checkRevisions(Rulebook::builtIn(), file.revisions, progress);
    historyTable(file.revisions, figureChanges(file.revisions, checks));
    for (size_t index = 0; index < checks.size(); ++index) {
        for (const Finding& finding : checks[index].findings) {
            for (const Span span : {finding.span, finding.correction.value_or(Correction()).span}) {
                expect(span.start >= 0 && span.length >= 0 &&
                           span.start + span.length <= file.revisions[index].text.size(),
                       "a finding lies outside its text");
            }
        }
    }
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
        drawRoom(readRoom(decodeText(bytes)));
    } catch (const InputError&) {
        generate(rules, {1, 20, 20, 2, 50, 30}, {readRoomTemplate(*rules, "room", decodeText(bytes))});
    }
}

inline void profiles(const QByteArray& bytes) {
    const ProfileShelf shelf = ProfileShelf::fromJson(Json::parse(bytes));
    const QByteArray saved = shelf.toJson().serialise();
    try {
        expect(ProfileShelf::fromJson(Json::parse(saved)).toJson().serialise() == saved,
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
        {"numbers", numbers}, {"formulas", formulas}, {"wikitext", wikitext},     {"csv", csv},
        {"rooms", rooms},     {"profiles", profiles}, {"share-codes", shareCodes}};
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
