#include "models/wiki/tables/cell_meanings.h"

#include "models/markup/token_lengths.h"
#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// A heading that names an input and measures nothing else. In first place, "Count" is the levels owned.
std::optional<Role> keyRoleOf(const Terms& terms, const Vocabulary& vocabulary, bool isFirst) {
    const Terms measured = terms & vocabulary.measures & ~termOf(Role::Percent) & ~termOf(Role::Count);
    for (size_t kind = 0; kind < inputKinds; ++kind) {
        if (terms[kind] &&
            (measured.none() || (static_cast<Role>(kind) == Role::Rung && has(terms, Role::Ladder)))) {
            return static_cast<Role>(kind);
        }
    }
    if (has(terms, Role::Away) && measured.none()) {
        return Role::Distance;
    }
    const bool countsLevels = (isFirst && has(terms, Role::Count)) || has(terms, Role::Buy);
    return countsLevels && measured.none() && (terms & vocabulary.families[creatureFamily]).none()
               ? std::optional(Role::Level)
               : std::nullopt;
}

} // namespace

void CellMeanings::Label::add(const markup::Excerpt& text, const FigureJudge& judge) {
    const Sentence sentence(text, judge.vocabulary, judge.mark);
    Topic own = sentence.asTitle();
    own.cues.clear();
    topic = topic.within(own);
    for (const PageToken& token : sentence.tokens()) {
        // The level in "Level 5" is the input, and no word about the figure.
        const bool givesInput = &token != &sentence.tokens().back() && (&token + 1)->isFigure() &&
                                (token.is(Role::Distance) || token.is(Role::Level));
        if (token.terms.any() && !token.isFigure() && !token.is(Role::Stranger) && !givesInput &&
            !(token.is(Role::Percent) && markup::hasDigit(text.text()))) {
            words.push_back(token.terms);
            all |= token.terms;
        }
        hasUnknownWord |= token.isUnknown() || token.is(Role::Stranger) || token.is(Role::Doubt);
        measures |= measuresSomething(token, judge.vocabulary);
        onlyMeasures |= measuresSomething(token, judge.vocabulary) &&
                        (token.terms & judge.vocabulary.families[thingFamily]).none();
    }
}

CellMeanings::CellMeanings(const FigureJudge& judge, const TablePart& part, Topic around)
    : m_judge(judge), m_topic(std::move(around)) {
    for (const markup::Excerpt& title : part.titles) {
        m_topic = Sentence(title, judge.vocabulary, judge.mark).asTitle().within(m_topic);
    }
    for (const Cells& row : part.rows) {
        m_columns.resize(std::max(m_columns.size(), row.size()));
    }
    Terms keys;
    for (size_t index = 0; index < m_columns.size(); ++index) {
        Column& column = m_columns[index];
        for (auto row = part.headings.rbegin(); row != part.headings.rend(); ++row) {
            const markup::Excerpt& cell = cellAt(*row, index);
            if (row == part.headings.rbegin()) {
                column.heading = cell.text().left(longestSentence).toString().simplified();
                column.words.add(cell, judge);
                column.isField = cell.textKind() == markup::TextKind::Unseen;
            } else if (cell.span().start != cellAt(part.headings.back(), index).span().start) {
                // A group's name may be any word.
                const bool hasUnknownWord = column.words.hasUnknownWord;
                column.words.add(cell, judge);
                column.words.hasUnknownWord = hasUnknownWord && column.words.hasUnknownWord;
            }
        }
        column.key = keyRoleOf(column.words.all, judge.vocabulary, index == 0);
        // "Min. distance" is a figure of its own in an infobox, or beside a name.
        const bool isThreshold = (has(column.words.all, Role::Min) || has(column.words.all, Role::Appear)) &&
                                 (index > 0 || part.rows.size() == 1) && column.key == Role::Distance;
        column.key = column.key && !has(keys, *column.key) && !isThreshold ? column.key : std::nullopt;
        keys |= column.key ? termOf(*column.key) : Terms();
        m_topic.mentioned |= column.words.all;
        // A column of waves, or of advice, makes the whole table another's.
        if (index == 0 && !column.words.topic.excluding.isEmpty()) {
            m_topic.excluding = column.words.topic.excluding;
        }
    }
}

/// It has words, and does not start with a figure unless a name follows, as in "+3% Neutral damage".
bool CellMeanings::isName(const Cell& cell) const {
    if (cell.figure.kind != markup::PageFigure::Kind::Expression || cell.key) {
        return false;
    }
    const std::vector<PageToken> tokens = tokensOf(cell.figure.core.text(), m_judge.vocabulary);
    const auto names = [&](const PageToken& token) {
        return token.is(Role::Ladder) || (token.terms & m_judge.vocabulary.families[thingFamily]).any();
    };
    const bool isFormula = cell.written.text().contains(u'(') &&
                           (cell.written.text().contains(u'*') || cell.written.text().contains(u',')) &&
                           markup::hasDigit(cell.written.text());
    return !tokens.empty() && !cell.written.text().contains(markup::unknownText) &&
           ((tokens.front().kind == PageToken::Kind::Word && !isFormula && !cell.written.text().contains(u'/')) ||
            (std::ranges::any_of(tokens, names) && !isFormula));
}

CellMeanings::RowKind& CellMeanings::kindOf(const Row& row, const std::vector<size_t>& names, size_t firstFigure) {
    constexpr qsizetype mostKinds = 1000;
    constexpr qsizetype longestName = 100;
    QString key = QString::number(row.topic.givenInputs().to_ulong());
    for (const size_t column : names) {
        // An input in a name is known by where it stands.
        const markup::Excerpt& name = row.cells[column].written;
        key += u'\n' + name.text().left(longestName).toString() +
               (markup::hasDigit(name.text()) ? QString::number(name.span().start) : QString());
    }
    if (m_kinds.contains(key)) {
        return m_kinds[key];
    }
    if (m_kinds.size() > mostKinds) {
        m_kinds.clear();
    }
    RowKind& kind = m_kinds[key];
    for (const size_t column : names) {
        const markup::Excerpt name = row.cells[column].written.mid(0, longestName);
        const QString text = name.text().toString();
        // As in "Cards (Boss 5)", the name may be the part in brackets.
        kind.nameKeys << nameKey(text) << nameKey(text.section(u'(', 1)) << nameKey(text.section(u'(', 0, 0));
        Label label;
        label.add(name, m_judge);
        const bool namesOurs = (label.topic.chosen[creatureFamily] | label.topic.chosen[thingFamily]).any();
        if (column > firstFigure && !has(termsOf(column), Role::Type)) {
            label.topic.chosen[creatureFamily].reset();
        }
        // A field such as "currency = tokens" does not say what the other fields measure.
        if (m_columns[column].isField && !namesOurs) {
            label = {label.topic, {}, {}};
        }
        // Of several names, such as a ship's and its ability's, the last counts.
        if (namesOurs || kind.names.words.empty() || label.measures) {
            label.topic = label.topic.within(kind.names.topic);
            kind.names = label;
        }
    }
    kind.nameKeys.removeAll(QString(""));
    kind.namesRule = !names.empty() && m_judge.claims.book().has(
                                           row.cells[names.front()].written.text().left(longestName).toString());
    kind.topic = kind.names.topic;
    kind.topic.excluding = {};
    if (kind.names.hasUnknownWord && (kind.topic.chosen[creatureFamily] | kind.topic.chosen[thingFamily]).none() &&
        !kind.names.measures) {
        kind.topic.chosen[creatureFamily] = kind.topic.chosen[thingFamily] = termOf(Role::Stranger);
    }
    return kind;
}

CellMeanings::Slot CellMeanings::slotFor(const RowKind& kind, const Row& row, size_t column,
                                         const Terms& form) const {
    const Column& own = m_columns[column];
    Slot slot{column, kind.topic.within(own.words.topic).within(m_topic), {}, {}, !kind.nameKeys.isEmpty()};
    slot.isBare = !own.heading.isEmpty() && !own.words.measures && !has(own.words.all, Role::Value) &&
                  own.words.topic.givenInputs().none() && !has(own.words.all, Role::Distance) &&
                  !has(own.words.all, Role::Level) && own.words.topic.chosen[creatureFamily].none();
    slot.place =
        QStringList{m_topic.title, nameKey(m_columns.front().heading), nameKey(own.heading), kind.nameKeys.value(0)}
            .join(u' ');
    Clues clues{slot.topic,
                own.words.words,
                {},
                {},
                own.words.hasUnknownWord || (kind.names.measures && kind.names.hasUnknownWord),
                false,
                kind.nameKeys};
    for (size_t input = 0; input < inputKinds; ++input) {
        if (row.inputs.at(input) && own.key != static_cast<Role>(input) && !clues.topic.inputs.at(input)) {
            clues.topic.inputs.at(input) = row.inputs.at(input);
        }
    }
    clues.words.insert(clues.words.end(), kind.names.words.begin(), kind.names.words.end());
    const bool isBare =
        !own.key && !own.words.onlyMeasures &&
        (!kind.names.measures || kind.topic.chosen[thingFamily].any() || has(kind.names.all, Role::Ladder));
    clues.words.push_back(form);
    slot.topic.mentioned |= form;
    clues.words.push_back(termOf(Role::Labelled) | (isBare ? termOf(Role::Bare) : Terms()));
    clues.unit = clues.marker = own.words.all | kind.names.all | form;
    slot.matches = matchesFor(clues, m_judge.vocabulary);
    // With a level in each row beside its name, it may be one player's state, which prestige changes.
    const bool isState =
        row.inputs[static_cast<size_t>(Role::Level)] && !own.key && kind.topic.chosen[thingFamily].any();
    std::erase_if(slot.matches, [&](const Match& match) { return match.lacksSubject && !match.fact->input; });
    for (Match& match : slot.matches) {
        // An "Elite frigate" is no elite of ours, unless the figures say so.
        const bool isOdd = kind.names.hasUnknownWord && !kind.nameKeys.contains(match.fact->target.rowKey);
        match.evidence = isState || isOdd ? std::min(match.evidence, Evidence::Possible) : match.evidence;
    }
    if (kind.namesRule) {
        slot.matches.clear();
    }
    for (const QString& name :
         has(own.words.all, Role::Value) && own.words.words.size() == 1 ? kind.nameKeys : QStringList()) {
        if (const Fact* named = m_judge.vocabulary.factNamed(name);
            named && (!named->input || form.any() || slot.matches.empty())) {
            slot.matches = {{named, Evidence::Named}};
        }
    }
    return slot;
}

CellMeanings::Row CellMeanings::read(const Cells& cells) {
    Row row;
    row.cells.reserve(cells.size());
    std::vector<size_t> names;
    std::vector<bool> isText(cells.size());
    size_t firstFigure = cells.size();
    for (size_t column = 0; column < cells.size(); ++column) {
        Cell& cell = row.cells.emplace_back(Cell{cells[column], m_judge.read(cells[column]), {}});
        if (const auto& key = m_columns[column].key; key && cell.figure.kind != markup::PageFigure::Kind::Blank) {
            auto& input = row.inputs.at(static_cast<size_t>(*key));
            input = readInputCell(m_judge, cell.written);
            cell.key = input ? key : std::nullopt;
        }
        const Label& heading = m_columns[column].words;
        // Beside a lone distance, any heading may stand over names.
        const bool holdsNames = has(heading.all, Role::Kind) || has(heading.all, Role::Type) ||
                                (cells.size() == 2 && m_columns.front().key == Role::Distance &&
                                 !heading.measures && !has(heading.all, Role::Value));
        const bool mayName = holdsNames || (column < firstFigure &&
                                            (column == 0 || !(heading.measures || has(heading.all, Role::Value))) &&
                                            cell.written.textKind() != markup::TextKind::Computed);
        if (mayName && isName(cell)) {
            names.push_back(column);
            isText[column] = true;
        } else if (cell.figure.kind != markup::PageFigure::Kind::Blank) {
            firstFigure = std::min(firstFigure, column);
        }
    }
    row.topic.inputs = row.inputs;
    RowKind& kind = kindOf(row, names, firstFigure);
    row.topic = kind.topic.within(row.topic);
    row.namesRule = kind.namesRule;
    row.name = names.empty() ? *std::ranges::find_if_not(cells, &markup::Excerpt::isEmpty) : cells[names.front()];
    for (size_t column = 0; column < cells.size(); ++column) {
        Cell& cell = row.cells[column];
        if (isText[column] || cell.figure.kind == markup::PageFigure::Kind::Blank) {
            continue;
        }
        const bool isFormula = cell.figure.kind == markup::PageFigure::Kind::Expression &&
                               std::ranges::any_of(tokensOf(cell.figure.core.text(), m_judge.vocabulary),
                                                   [](const PageToken& token) { return token.is(Role::Formula); });
        const bool isPercent = cell.written.text().contains(u'%');
        SlotPtr& slot = kind.slotsByForm[{column, (isFormula ? 1 : 0) + (isPercent ? 2 : 0)}];
        if (!slot) {
            slot = std::make_shared<const Slot>(slotFor(kind, row, column,
                                                        (isFormula ? termOf(Role::Formula) : Terms()) |
                                                            (isPercent ? termOf(Role::Percent) : Terms())));
        }
        cell.slot = slot;
    }
    return row;
}

Topic CellMeanings::topicOf(const Row& row, size_t column) const {
    Topic heading = m_columns[column].words.topic;
    if (m_columns[column].words.measures || m_columns[column].key) {
        heading.cues = m_columns[column].words.words;
        heading.cuesAreHeading = m_columns[column].isField;
    }
    return row.topic.within(heading).within(m_topic);
}

} // namespace tower::wiki
