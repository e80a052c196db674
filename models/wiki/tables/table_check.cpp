#include "models/wiki/tables/table_check.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/judging/subjects.h"
#include "models/wiki/prose_check.h"
#include "models/wiki/tables/name_tables.h"
#include "models/wiki/tables/thresholds.h"
#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {
namespace {

bool isInSeries(const CellMeanings::Row& row, const CellMeanings::Cell& cell) {
    return &cell != &row.cells.front() && row.cells.front().figure.kind == markup::PageFigure::Kind::Number;
}

class PartChecker {
public:
    PartChecker(const FigureJudge& judge, const TablePart& part, const Topic& around)
        : m_judge(judge), m_part(part), m_meanings(judge, part, around), m_choice(judge, m_meanings, part.rows),
          m_columns(m_meanings.columnCount()) {}

    int weight() const { return m_choice.weight(); }
    /// Why nothing was checked, if there is something to say.
    const QString& remark() const { return m_remark; }

    /// Returns whether a rule covers any of it. If none does, its rows are not listed one by one.
    bool check(Ledger& ledger) {
        const size_t before = ledger.size();
        const bool isOurs = m_meanings.topic().excluding.isEmpty() && !m_part.rows.empty();
        if (isOurs && (checkCardTable(m_judge, m_part, m_meanings, ledger) ||
                       checkAbilityTable(m_judge, m_part, m_meanings, ledger))) {
            return true;
        }
        const Thresholds thresholds(m_judge, m_choice);
        const std::span<const CellMeanings::Row> firstRows = m_choice.firstRows();
        std::vector<markup::Excerpt> uncovered;
        for (size_t index = 0; index < m_part.rows.size(); ++index) {
            Progress::checkCurrent();
            if (index == firstRows.size()) {
                ledger.reserve((ledger.size() - before) * m_part.rows.size() / index);
            }
            const std::optional<CellMeanings::Row> later =
                index < firstRows.size() ? std::nullopt : std::optional(m_meanings.read(m_part.rows[index]));
            const CellMeanings::Row& row = later ? *later : firstRows[index];
            const size_t beforeRow = ledger.size();
            auto whole = thresholds.ofRow(row);
            whole ? addForRow(std::move(*whole), row, ledger) : checkRow(row, ledger);
            if (ledger.size() == beforeRow) {
                uncovered.push_back(row.name);
                m_newRows.push_back(index);
            }
        }
        checkLabels(ledger);
        if (ledger.size() == before) {
            return false;
        }
        for (size_t index = 0; index < uncovered.size(); ++index) {
            ledger.add(uncoveredRow(uncovered[index], m_part.rows[m_newRows[index]]));
        }
        noteWhatIsLeft(thresholds, ledger);
        return true;
    }

private:
    struct Column {
        /// It holds names or inputs, or a figure in it was checked.
        bool isUsed = false;
        std::set<const Fact*> facts;
    };

    void addForRow(Finding finding, const CellMeanings::Row& row, Ledger& ledger) {
        for (size_t column = 0; column < row.cells.size(); ++column) {
            m_columns[column].isUsed |=
                row.cells[column].slot && (row.cells[column].key || m_choice.factFor(row.cells[column]));
        }
        ledger.add(std::move(finding));
    }

    std::optional<const Fact*> pairedWith(const CellMeanings::Cell& cell, const Ledger& ledger) const {
        if (!cell.slot || !ledger.needsPlaces()) {
            return std::nullopt;
        }
        const auto own = ledger.pairedAt(cell.slot->place);
        return own ? own : ledger.pairedAt(placeOfColumn(m_meanings.headingOf(cell.slot->column)));
    }

    /// With a fact that the editor chose, the row's first number is its input.
    std::optional<Finding> judgePaired(const CellMeanings::Row& row, const CellMeanings::Cell& cell,
                                       const Fact& fact, Ledger& ledger) const {
        Inputs inputs = ColumnChoice::inputsFor(row, cell, fact);
        if (fact.input && !hasInputFor(fact, inputs) && &cell != &row.cells.front()) {
            inputs.at(static_cast<size_t>(*fact.input)) = readInputCell(m_judge, row.cells.front().written);
        }
        auto finding = m_judge.judge(cell.figure, fact, inputs);
        if (finding) {
            ledger.useInputs(fact, inputs);
        }
        return finding;
    }

    void checkRow(const CellMeanings::Row& row, Ledger& ledger) {
        Terms subject;

        std::vector<std::pair<size_t, std::optional<Finding>>> worded;
        for (size_t column = 0; column < row.cells.size(); ++column) {
            const CellMeanings::Cell& cell = row.cells[column];
            const auto paired = pairedWith(cell, ledger);
            const Fact* fact = paired ? *paired : cell.slot ? m_choice.factFor(cell) : nullptr;
            auto finding = !fact                                      ? std::nullopt
                           : paired && fact != m_choice.factFor(cell) ? judgePaired(row, cell, *fact, ledger)
                                                                      : m_choice.judge(row, cell, *fact);
            // Words under a heading such as "Source" are a note on the row's figure.
            if (finding && finding->status == Status::Unreadable && !paired && cell.slot->isBare &&
                !cell.written.text().contains(markup::unknownText)) {
                finding.reset();
            }
            if (finding && paired) {
                ledger.notePairedColumn(m_meanings.headingOf(cell.slot->column));
            }
            m_columns[column].isUsed |= !cell.written.isEmpty() && (!cell.slot || cell.key || finding);
            if (finding) {

                finding->place = cell.slot->place;
                finding->isInSeries = isInSeries(row, cell);
                m_columns[column].facts.insert(
                    finding->fact == fact->id ? fact : m_judge.vocabulary.factWithId(finding->fact));
                ledger.useInputs(*fact, ColumnChoice::inputsFor(row, cell, *fact));
                subject |= fact->place | (fact->about.empty() ? Terms() : fact->about.back());
            }
            const bool hasWords = !cell.key && !paired && !row.namesRule &&
                                  cell.figure.kind == markup::PageFigure::Kind::Expression &&
                                  markup::hasDigit(cell.written.text());
            if (finding && (!hasWords || finding->status != Status::Unreadable)) {
                add(row, cell, std::move(*finding), paired.has_value(), ledger);
            } else if (hasWords) {
                worded.emplace_back(column, std::move(finding));
            } else if (cell.slot) {
                pass(row, cell, ledger);
            }
        }
        // What the row's figures turned out to be about also holds for those in its words, as in "Bombs +3".
        for (auto& [column, unreadable] : worded) {
            Topic topic = m_meanings.topicOf(row, column);
            topic.mentioned |= subject;
            const bool isChecked = checkProse(m_judge, row.cells[column].written, topic, ledger);
            m_columns[column].isUsed |= isChecked;
            if (!isChecked && unreadable) {
                ledger.add(std::move(*unreadable));
            }
        }
    }

    void add(const CellMeanings::Row& row, const CellMeanings::Cell& cell, Finding finding, bool isPaired,
             Ledger& ledger) {
        if (finding.status == Status::Differs && !isPaired &&
            (cell.slot->topic.isStrange || m_choice.isMostlyUnknown()) &&
            cell.figure.kind == markup::PageFigure::Kind::Number) {
            pass(row, cell, ledger);
            ledger.addIfPageIsOurs(std::move(finding));
        } else if (cell.key) {
            ledger.addUnlessInput(std::move(finding));
        } else {
            ledger.add(std::move(finding));
        }
    }

    void pass(const CellMeanings::Row& row, const CellMeanings::Cell& cell, Ledger& ledger) {
        const Fact* guess = cell.key ? nullptr : suggestionFrom(cell.slot->matches);
        if (ledger.needsPlaces() || (guess && m_remark.isEmpty())) {
            const Topic topic = guess ? row.topic.within(cell.slot->topic) : Topic();
            ledger.pass(cell.written, cell.slot->place, guess, topic,
                        {m_meanings.headingOf(cell.slot->column), isInSeries(row, cell)});
            m_remark = m_remark.isEmpty() ? passingRemark(guess, topic) : m_remark;
        }
    }

    /// Titles and headings may hold figures too.
    void checkLabels(Ledger& ledger) const {
        Cells labels = m_part.titles;
        for (const Cells& row : m_part.headings) {
            labels.insert(labels.end(), row.begin(), row.end());
        }
        for (const markup::Excerpt& label : labels) {
            if (label.textKind() != markup::TextKind::Unseen && markup::hasDigit(label.text()) &&
                !ledger.hasSeen(label)) {
                checkProse(m_judge, label, m_meanings.topic(), ledger);
            }
        }
    }

    /// If the other rows are those of a list that needs no more than this one gives, it can be adopted.
    Finding uncoveredRow(const markup::Excerpt& name, const Cells& cells) const {
        Finding finding = m_judge.notCovered(name, Text::tr("No rule covers this row."));
        const Rule* list = nullptr;
        Json patch = Json::object();
        for (size_t column = 0; column < cells.size() && !name.text()[0].isDigit(); ++column) {
            const Target* target =
                m_columns[column].facts.empty() ? nullptr : &(*m_columns[column].facts.begin())->target;
            if (const markup::PageFigure figure = m_judge.read(cells[column]);
                target && !target->field.isEmpty() && figure.kind == markup::PageFigure::Kind::Number) {
                list = target->rule;
                patch.set(list->columns.front().name, finding.found)
                    .set(target->field, plainText(figure.shown.value));
            }
        }
        if (list && list->columns.front().type == ListColumn::Type::Label &&
            std::ranges::all_of(list->columns, [&](const ListColumn& column) {
                return !column.required || patch.find(column.name);
            })) {
            finding.subject = ruleText(list->name) + ": " + finding.found;
            finding.remark = Text::tr("The rules have no such row yet.");
            finding.adoption = std::make_shared<const Adoption>(Adoption{list->id, Json::array().append(patch)});
        }
        return finding;
    }

    /// The subjects that a column lacks, if it has most of its group.
    std::vector<const Fact*> missingRows() const {
        const auto fullest =
            std::ranges::max_element(m_columns, {}, [](const Column& column) { return column.facts.size(); });
        const std::set<const Fact*>& present = fullest->facts;
        std::vector<const Fact*> missing;
        size_t listed = 0;
        for (const Fact& fact : present.size() > 2 ? m_judge.vocabulary.facts : std::span<const Fact>()) {
            if (fact.group == (*present.begin())->group && fact.group > 0) {
                if (present.contains(&fact)) {
                    ++listed;
                } else {
                    missing.push_back(&fact);
                }
            }
        }
        return missing.size() < listed ? missing : std::vector<const Fact*>();
    }

    void noteWhatIsLeft(const Thresholds& thresholds, Ledger& ledger) const {
        for (size_t column = 0; column < m_columns.size(); ++column) {
            if (!m_columns[column].isUsed && !m_meanings.headingOf(column).isEmpty() &&
                cellAt(m_part.headings.back(), column).textKind() != markup::TextKind::Unseen) {
                ledger.skipColumn(m_meanings.headingOf(column));
            }
        }
        if (m_part.rows.empty()) {
            return;
        }
        const Span place =
            std::ranges::find_if_not(m_part.headings.empty() ? m_part.rows.front() : m_part.headings.back(),
                                     &markup::Excerpt::isEmpty)
                ->source();
        for (const QString& start : thresholds.missing()) {
            ledger.add(m_judge.note(place, ruleText(thresholds.rule()->name),
                                    Text::tr("The table has no row for the step at %1.").arg(start)));
        }
        for (const Fact* fact : missingRows()) {
            ledger.add(m_judge.note(place, subjectOf(fact->target), Text::tr("The table has no row for this.")));
        }
    }

    const FigureJudge& m_judge;
    const TablePart& m_part;
    CellMeanings m_meanings;
    ColumnChoice m_choice;
    std::vector<Column> m_columns;
    std::vector<size_t> m_newRows;
    QString m_remark;
};

int weightOf(const FigureJudge& judge, const TableShape& shape, const Topic& topic) {
    int weight = 0;
    for (const TablePart& part : shape.parts()) {
        weight += PartChecker(judge, part, topic).weight();
    }
    return weight;
}

Finding uncoveredTable(const FigureJudge& judge, Span source, const Cells& heading, const QString& remark) {
    constexpr qsizetype longestHeading = 200;
    QStringList texts;
    for (const markup::Excerpt& cell : std::span(heading).first(std::min<size_t>(heading.size(), longestHeading))) {
        texts += cell.text().left(longestHeading).toString().simplified();
    }
    Finding finding = judge.note(source, {}, remark.isEmpty() ? Text::tr("No rule covers this table.") : remark);
    finding.status = Status::NotCovered;
    finding.found = texts.join(" | ").left(longestHeading);
    finding.subject = Text::tr("Table: %1").arg(finding.found);
    return finding;
}

} // namespace

void checkTable(const FigureJudge& pageJudge, const markup::PageTable& table, const Topic& around, Ledger& ledger) {
    const markup::Document& document = pageJudge.document;
    if (!table.isClosed) {
        ledger.add(pageJudge.note(table.opening, Text::tr("A table without an end"),
                                  Text::tr("A table opens here and is never closed. Is the text cut off?")));
    }
    TableShape shape(document, table);
    if (shape.isEmpty()) {
        return;
    }
    FigureJudge judge = pageJudge;
    const qsizetype start = table.rows.front().cells.front().start;
    const markup::Excerpt caption(document, table.caption);
    const bool isInfobox = caption.textKind() == markup::TextKind::Unseen;
    // An infobox's own name says less than the name of its subject.
    const qsizetype titleStart = isInfobox ? caption.text().indexOf(u'\n') : -1;
    Topic topic = Sentence(caption.mid(0, titleStart), judge.vocabulary, judge.mark).asTitle().within(around);
    topic = titleStart < 0
                ? topic
                : Sentence(caption.mid(titleStart), judge.vocabulary, judge.mark).asTitle().within(topic);
    topic.isStrange &= !isInfobox;
    topic.title = caption.isEmpty() ? topic.title : nameKey(caption.text().left(longestSentence));
    const QStringView text =
        QStringView(document.visible.text())
            .mid(start, std::max(qsizetype(0), markup::endOf(table.rows.back().cells.back()) - start));
    if (isInfobox && !markup::hasDigit(text)) {
        return;
    }
    judge.mark = markup::detectDecimalMark(text).value_or(judge.mark);

    if (!isInfobox && markup::hasDigit(caption.text())) {
        checkProse(judge, caption, around, ledger);
    }
    const Cells firstRow = isInfobox ? Cells{caption} : shape.firstRow();
    if (shape.mayLieSideways() &&
        (isInfobox || weightOf(judge, shape.turned(), topic) >= weightOf(judge, shape, topic))) {
        shape = shape.turned();
    }
    const std::vector<TablePart> parts = shape.parts();
    for (const TablePart& part : parts) {
        PartChecker checker(judge, part, topic);
        if (!checker.check(ledger) && (!part.rows.empty() || parts.size() == 1)) {
            const Cells& heading = &part == &parts.front() ? firstRow
                                   : part.headings.empty() ? part.rows.front()
                                                           : part.headings.back();
            ledger.add(uncoveredTable(
                judge,
                &part == &parts.front()
                    ? table.opening
                    : std::ranges::find_if_not(part.rows.front(), &markup::Excerpt::isEmpty)->source(),
                heading, checker.remark()));
        }
    }
}

} // namespace tower::wiki
