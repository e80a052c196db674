#include "models/wiki/tables/table_memory.h"

#include "models/wiki/tables/table_check.h"

#include <algorithm>
#include <limits>

namespace tower::wiki {
namespace {

Span visibleSpanOf(const markup::PageTable& table) {
    qsizetype start = table.caption.length > 0 ? table.caption.start : std::numeric_limits<qsizetype>::max();
    qsizetype end = markup::endOf(table.caption);
    for (const markup::PageRow& row : table.rows) {
        for (const Span cell : row.cells) {
            start = std::min(start, cell.start);
            end = std::max(end, markup::endOf(cell));
        }
    }
    return {std::min(start, end), end - std::min(start, end)};
}

bool saysTheSame(const Topic& left, const Topic& right) {
    return left.mentioned == right.mentioned && left.chosen == right.chosen && left.cues == right.cues &&
           left.title == right.title && left.isStrange == right.isStrange;
}

} // namespace

void TableMemory::check(const FigureJudge& judge, const markup::PageTable& table, const Topic& around,
                        Ledger& ledger) {
    constexpr qsizetype longestKept = 20'000;
    constexpr qsizetype mostKept = 100;
    const auto checkAnew = [&] { checkTable(judge, table, around, ledger); };
    const markup::Document& document = judge.document;
    const Span visible = visibleSpanOf(table);
    // These would point outside the table.
    const bool leansOnTitles = around.givenInputs().any() || !around.excluding.isEmpty();
    if (visible.length == 0 || visible.length > longestKept || leansOnTitles || ledger.needsPlaces() ||
        document.markup != markup::Markup::Wikitext) {
        checkAnew();
        return;
    }
    const Place here{table.opening.start, visible.start, document.lineAt(table.opening.start)};

    const QString key =
        document.source.mid(
            here.source, std::max<qsizetype>(0, markup::endOf(document.visible.sourceOf(visible)) - here.source)) +
        QChar(static_cast<int>(judge.mark)) + QChar(table.isClosed ? 1 : 0) +
        markup::Excerpt(document, visible).text().toString();
    const auto known = m_known.constFind(key);
    if (known == m_known.constEnd() || !saysTheSame(known->around, around) ||
        std::ssize(known->entries.accounted) != visible.length) {
        if (m_known.size() >= mostKept) {
            m_known.clear();
        }
        const size_t looks = judge.claims.looksAround;
        Ledger::Entries entries = ledger.record(visible, checkAnew);
        if (judge.claims.looksAround == looks) {
            m_known.insert(key, {here, around, std::move(entries)});
        }
        return;
    }
    Ledger::Entries entries = known->entries;
    for (std::vector<Finding>& findings : entries.findings) {
        for (Finding& finding : findings) {
            finding.span.start += here.source - known->place.source;
            finding.visible.start += finding.visible.length > 0 ? here.visible - known->place.visible : 0;
            finding.line += here.line - known->place.line;
            if (finding.correction) {
                finding.correction->span.start += here.source - known->place.source;
            }
        }
    }
    ledger.repeat(std::move(entries), visible.start);
}

} // namespace tower::wiki
