#include "models/wiki/decide/coverage.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/extract/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

/// The number with the rest of its line, in whole words and up to some length on each side.
QString inItsLine(QStringView all, Span number) {
    constexpr qsizetype reach = 30;
    QStringView before = all.first(number.start).right(reach);
    QStringView after = all.sliced(markup::endOf(number)).left(reach);
    if (before.contains(u'\n')) {
        before = before.sliced(before.lastIndexOf(u'\n') + 1);
    } else if (before.size() == reach) {
        before = before.sliced(before.indexOf(u' ') + 1);
    }
    if (after.contains(u'\n')) {
        after = after.first(after.indexOf(u'\n'));
    } else if (after.size() == reach) {
        after = after.left(after.lastIndexOf(u' '));
    }
    return all.sliced(number.start - before.size(), before.size() + number.length + after.size()).toString();
}

void describeMention(Finding& finding, const Mention& mention) {
    finding.place = mention.context->place;
    finding.isInSeries = mention.cell && mention.cell->column > 0 && mention.inputs->firstColumn;
}

} // namespace

Finding findingAt(const markup::Document& document, const markup::Excerpt& written, Status status) {
    constexpr qsizetype longestQuote = 200;
    static const QRegularExpression simplePower(R"(\^\((\w+)\))");
    const Span source = written.source();
    Finding finding{status, source, document.lineAt(source.start)};
    finding.visible = written.span();
    finding.found = written.text().left(longestQuote).toString().replace(u'\n', u' ');
    if (finding.found.contains(u'^')) {
        finding.found.replace(simplePower, "^\\1");
    }
    return finding;
}

void describePlace(Finding& finding, const ComparedFigure& figure) {
    describeMention(finding, figure.mention);
    if (figure.match.fact) {
        finding.fact = figure.match.fact->id;
    }
}

Coverage::Coverage(const Extraction& extraction, const ComparedPage& page, const Facts& facts)
    : m_extraction(extraction), m_document(*extraction.document), m_page(page), m_facts(facts),
      m_accounted(static_cast<size_t>(m_document.visible.size())), m_tables(extraction.tables.size()) {
    for (const NewEntry& entry : page.newEntries) {
        m_tables[static_cast<size_t>(entry.cell.table)].rows.insert(entry.cell.row);
    }
}

void Coverage::cover(const ComparedFigure& figure, const std::vector<Span>& accounted) {
    for (const Span span : accounted) {
        std::fill_n(m_accounted.begin() + span.start, span.length, true);
    }
    if (const std::optional<CellPlace>& cell = figure.mention.cell) {
        TableCoverage& table = m_tables[static_cast<size_t>(cell->table)];
        table.rows.insert(cell->row);
        if (figure.match.fact) {
            table.columns[cell->column].insert(figure.match.fact);
        }
    }
}

void Coverage::skip(const ComparedFigure& figure, const QString& remark, const Decision& decision) {
    if (remark.isEmpty() && !decision.doubt) {
        return;
    }
    m_skipped.try_emplace(figure.mention.written.span().start, Skipped{&figure, remark, decision});
    if (const std::optional<CellPlace>& cell = figure.mention.cell;
        cell && !figure.mention.mayBeInput && !remark.isEmpty()) {
        if (QString& first = m_tables[static_cast<size_t>(cell->table)].remark; first.isEmpty()) {
            first = (remark + u' ' + decision.reason).trimmed();
        }
    }
}

Finding Coverage::missing(Span source, const QString& subject, const QString& remark) const {
    return {.status = Status::Missing,
            .span = source,
            .line = m_document.lineAt(source.start),
            .subject = subject,
            .remark = remark};
}

/// If the other rows are those of a list that needs no more than this row gives, the row can be adopted.
Finding Coverage::uncoveredRow(size_t table, size_t row) const {
    const ExtractedTable& extracted = m_extraction.tables[table];
    Finding finding = findingAt(m_document, extracted.rowNames[row], Status::NotCovered);
    finding.subject = finding.found;
    finding.remark = WikiPaneText::tr("No rule covers this row.");
    const Rule* list = nullptr;
    Json patch = Json::object();
    for (const auto& [column, facts] : m_tables[table].columns) {
        const Target& target = (*facts.begin())->target;
        if (target.field.isEmpty() || target.rule->columns.front().type != ListColumn::Type::Label ||
            finding.found.front().isDigit()) {
            continue;
        }
        const markup::Excerpt& cell = cellAt(extracted.part.rows[row], static_cast<size_t>(column));
        const markup::PageFigure figure = markup::readPageFigure(cell, markup::Wording::builtIn(), extracted.mark);
        if (figure.kind == markup::PageFigure::Kind::Number) {
            list = target.rule;
            patch.set(list->columns.front().name, finding.found).set(target.field, plainText(figure.shown.value));
        }
    }
    if (list && std::ranges::all_of(list->columns, [&](const ListColumn& column) {
            return !column.required || patch.find(column.name);
        })) {
        finding.subject = ruleText(list->name) + ": " + finding.found;
        finding.remark = WikiPaneText::tr("The rules have no such row yet.");
        finding.adoption = std::make_shared<const Adoption>(Adoption{list->id, Json::array().append(patch)});
    }
    return finding;
}

/// The subjects that a table lacks, if it has most of their group, as five of the six generators.
std::vector<const Fact*> Coverage::missingSubjects(const TableCoverage& table) const {
    constexpr size_t fewestForAList = 3;
    const auto fullest =
        std::ranges::max_element(table.columns, {}, [](const auto& column) { return column.second.size(); });
    if (fullest == table.columns.end() || fullest->second.size() < fewestForAList) {
        return {};
    }
    const std::set<const Fact*>& present = fullest->second;
    const size_t group = (*present.begin())->group;
    std::vector<const Fact*> absent;
    size_t listed = 0;
    for (const Fact& fact : m_facts.all()) {
        if (fact.group == group && present.contains(&fact)) {
            ++listed;
        } else if (fact.group == group) {
            absent.push_back(&fact);
        }
    }
    return group > 0 && absent.size() < listed ? absent : std::vector<const Fact*>();
}

void Coverage::addForTable(size_t index, PageCheck& check) const {
    const ExtractedTable& extracted = m_extraction.tables[index];
    const TableCoverage& table = m_tables[index];
    if (table.rows.empty()) {
        check.findings.push_back(
            {.span = extracted.source,
             .line = m_document.lineAt(extracted.source.start),
             .subject = WikiPaneText::tr("Table: %1").arg(extracted.summary),
             .found = extracted.summary,
             .remark = table.remark.isEmpty() ? WikiPaneText::tr("No rule covers this table.") : table.remark});
        return;
    }
    for (size_t row = 0; row < extracted.rowNames.size(); ++row) {
        Progress::checkCurrent();
        if (!table.rows.contains(static_cast<int>(row))) {
            check.findings.push_back(uncoveredRow(index, row));
        }
    }
    // A table of names has no columns of facts, and all its columns count.
    if (table.columns.empty()) {
        return;
    }
    const TablePart& part = extracted.part;
    for (size_t column = 0; column < extracted.isSupportingColumn.size() && !part.headings.empty(); ++column) {
        const markup::Excerpt& heading = cellAt(part.headings.back(), column);
        if (!extracted.isSupportingColumn[column] && !table.columns.contains(static_cast<int>(column)) &&
            !heading.isEmpty()) {
            check.uncheckedColumns += heading.text().left(longestSentence).toString().simplified();
        }
    }
    for (const Fact* fact : missingSubjects(table)) {
        check.findings.push_back(
            missing(extracted.source, subjectOf(fact->target), WikiPaneText::tr("The table has no row for this.")));
    }
}

Finding Coverage::uncheckedNumber(Span number, const Mention* mention) const {
    constexpr qsizetype longestHeading = 30;
    Finding finding = findingAt(m_document, {m_document, number}, Status::Unchecked);
    finding.subject = inItsLine(m_document.visible.text(), number);
    if (!mention) {
        return finding;
    }
    describeMention(finding, *mention);
    if (const QString& heading = mention->context->heading; !heading.isEmpty()) {
        finding.subject.prepend(heading.left(longestHeading) + ": ");
    }
    if (const auto found = m_skipped.find(mention->written.span().start); found != m_skipped.end()) {
        const Skipped& skipped = found->second;
        describePlace(finding, *skipped.figure);
        finding.remark = skipped.remark;
        finding.reason = skipped.decision.reason;
        finding.doubt = skipped.decision.doubt ? skipped.decision.doubt->id : "";
    }
    return finding;
}

void Coverage::addUncheckedNumbers(PageCheck& check, bool listsUnchecked) const {
    std::map<qsizetype, const Mention*> byStart;
    if (listsUnchecked) {
        for (const Mention& mention : m_extraction.mentions) {
            byStart.try_emplace(mention.written.span().start, &mention);
        }
    }
    check.numbers = std::ssize(m_extraction.numbers);
    for (const Span number : m_extraction.numbers) {
        Progress::checkCurrent();
        if (m_accounted[static_cast<size_t>(number.start)]) {
            continue;
        }
        ++check.unchecked;
        if (listsUnchecked) {
            const auto next = byStart.upper_bound(number.start);
            const Mention* before = next == byStart.begin() ? nullptr : std::prev(next)->second;
            const bool isInside = before && markup::endOf(before->written.span()) > number.start;
            check.findings.push_back(uncheckedNumber(number, isInside ? before : nullptr));
        }
    }
}

void Coverage::addWhatIsLeft(PageCheck& check, bool listsUnchecked) const {
    for (const Span opening : m_extraction.unclosedTables) {
        check.findings.push_back(
            missing(opening, WikiPaneText::tr("A table without an end"),
                    WikiPaneText::tr("A table opens here and is never closed. Is the text cut off?")));
    }
    for (size_t table = 0; table < m_tables.size(); ++table) {
        addForTable(table, check);
    }
    for (const MissingRow& row : m_page.missingRows) {
        if (const auto table = static_cast<size_t>(row.table); !m_tables[table].rows.empty()) {
            check.findings.push_back(missing(m_extraction.tables[table].source, row.subject, row.remark));
        }
    }
    for (const NewEntry& entry : m_page.newEntries) {
        Finding& finding = check.findings.emplace_back(findingAt(m_document, entry.written, Status::NotCovered));
        finding.subject = entry.subject;
        finding.remark = entry.remark;
        if (entry.adoption) {
            finding.adoption = std::make_shared<const Adoption>(*entry.adoption);
        }
    }
    addUncheckedNumbers(check, listsUnchecked);
    check.uncheckedColumns.removeDuplicates();
}

} // namespace tower::wiki
