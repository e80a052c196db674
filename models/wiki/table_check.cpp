#include "models/wiki/table_check.h"

#include "models/common/text.h"
#include "models/wiki/table_reading.h"

#include <algorithm>

namespace tower {
namespace {

QStringList textsOf(const Cells& row) {
    QStringList texts;
    for (const Excerpt& cell : row) {
        texts += cell.text();
    }
    return texts;
}

/// For each column, the name keys that it goes by, the most telling first.
using ColumnNames = QList<QStringList>;

ColumnNames columnNames(const QStringList& heading, const QStringList& above) {
    ColumnNames names;
    for (const QString& text : heading) {
        const QString group = above.value(names.size());
        const QString bare = nameKey(text.section(u'(', 0, 0));
        names += QStringList{nameKey(group) + bare, nameKey(text), bare};
    }
    return names;
}

const LayoutColumn* columnFor(const Layout& layout, const QStringList& names) {
    for (const QString& name : names) {
        for (const LayoutColumn& column : layout.columns) {
            if (column.names.contains(name)) {
                return &column;
            }
        }
    }
    return nullptr;
}

std::optional<Placement> place(const Layout& layout, const ColumnNames& names) {
    const auto findColumn = [&](const QStringList& wanted) {
        for (const QString& name : wanted) {
            const auto found =
                std::ranges::find_if(names, [&](const QStringList& each) { return each.contains(name); });
            if (found != names.end()) {
                return static_cast<qsizetype>(found - names.begin());
            }
        }
        return qsizetype(-1);
    };
    const qsizetype key = findColumn(layout.keyNames);
    if (key < 0 || findColumn(layout.unless) >= 0) {
        return std::nullopt;
    }
    Placement placement{&layout, static_cast<size_t>(key)};
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const LayoutColumn* column = index == key ? nullptr : columnFor(layout, names[index])) {
            placement.columns.emplace_back(static_cast<size_t>(index), column);
        }
    }
    return placement.columns.empty() ? std::nullopt : std::optional(placement);
}

std::vector<Placement> placements(const Layouts& layouts, const QStringList& heading, const QStringList& above) {
    std::vector<Placement> found;
    const auto isWord = [](const QString& text) { return !text.isEmpty() && text[0].isLetter(); };
    if (std::ranges::count_if(heading, isWord) + std::ranges::count_if(above, isWord) < 2) {
        return found;
    }
    const ColumnNames names = columnNames(heading, above);
    for (const Layout& layout : layouts.tables) {
        if (auto placement = place(layout, names)) {
            found.push_back(std::move(*placement));
        }
    }
    return found;
}

/// A title fills one cell, or one that spans several.
bool isTitle(const Cells& row) {
    QStringList texts = textsOf(row);
    texts.removeAll(QString());
    texts.removeDuplicates();
    return texts.size() == 1;
}

bool hasDigit(const Cells& row) {
    return std::ranges::any_of(row, [](const Excerpt& cell) {
        return std::ranges::any_of(cell.text(), [](QChar letter) { return letter.isDigit(); });
    });
}

std::vector<Cells> transposed(const std::vector<Cells>& rows) {
    std::vector<Cells> columns(rows.front().size());
    for (const Cells& row : rows) {
        for (size_t column = 0; column < columns.size(); ++column) {
            columns[column].push_back(cellAt(row, column));
        }
    }
    std::erase_if(columns, [](const Cells& cells) { return std::ranges::all_of(cells, &Excerpt::isEmpty); });
    return columns;
}

/// A long table is often folded into blocks side by side, each under the same headings. This unfolds it.
std::vector<Cells> unfolded(std::vector<Cells> rows) {
    const auto heading = std::ranges::find_if_not(rows, isTitle);
    const QStringList texts = heading == rows.end() ? QStringList() : textsOf(*heading);
    const qsizetype period = texts.isEmpty() || texts[0].isEmpty() ? -1 : texts.indexOf(texts[0], 2);
    if (period < 0 || texts[1] == texts[0] || texts.value(period + 1) != texts[1]) {
        return rows;
    }
    std::vector<Cells> stacked(rows.begin(), heading);
    for (qsizetype start = 0; start < texts.size(); start += period) {
        for (const Cells& row : std::span(heading, rows.end())) {
            Cells block(row.begin() + std::min<qsizetype>(start, std::ssize(row)),
                        row.begin() + std::min<qsizetype>(start + period, std::ssize(row)));
            if (!std::ranges::all_of(block, &Excerpt::isEmpty)) {
                stacked.push_back(std::move(block));
            }
        }
    }
    return stacked;
}

class TableChecker {
public:
    TableChecker(const FigureJudge& judge, QString titles, PageCheck& check)
        : m_judge(judge), m_titles(std::move(titles)), m_check(check) {}

    /// False if no part of it is known, and then nothing is recorded.
    bool check(const std::vector<Cells>& rows) {
        std::vector<std::pair<size_t, std::vector<Placement>>> headings;
        for (size_t index = 0; index < rows.size(); ++index) {
            if (!headings.empty() && hasDigit(rows[index])) {
                continue;
            }
            // Only the first heading may take two rows; further down, the row above is data.
            const bool hasGroups = index > 0 && (headings.empty() || headings.back().first + 1 == index) &&
                                   !isTitle(rows[index - 1]) && !hasDigit(rows[index]);
            if (auto found = placements(m_judge.layouts, textsOf(rows[index]),
                                        hasGroups ? textsOf(rows[index - 1]) : QStringList());
                !found.empty()) {
                headings.emplace_back(index, std::move(found));
            }
        }
        bool known = false;
        size_t done = 0;
        for (size_t index = 0; index < headings.size(); ++index) {
            const size_t start = headings[index].first;
            size_t end = index + 1 < headings.size() ? headings[index + 1].first : rows.size();
            while (end > start + 1 && end < rows.size() && isTitle(rows[end - 1])) {
                --end;
            }
            const QString titles = m_titles + readAbove(std::span(rows).subspan(done, start - done));
            known |= checkPart(rows[start], headings[index].second,
                               std::span(rows).subspan(start + 1, end - start - 1), titles);
            done = end;
        }
        if (known) {
            std::ranges::move(m_findings, std::back_inserter(m_check.findings));
        }
        return known;
    }

private:
    QString readAbove(std::span<const Cells> rows) {
        QString titles;
        for (const Cells& row : rows) {
            if (isTitle(row) || (!hasDigit(row) && &row == &rows.back())) {
                titles += nameKey(textsOf(row).join(u' '));
            } else {
                m_findings.push_back(uncoveredRow(m_judge, row, 0));
            }
        }
        return titles;
    }

    TableReading read(const Placement& placement, std::span<const Cells> rows) const {
        switch (placement.layout->kind) {
        case Layout::Kind::Computed:
            return readComputedRows(m_judge, placement, rows);
        case Layout::Kind::Grouped:
            return readGroupedRows(m_judge, placement, rows);
        case Layout::Kind::Named:
            break;
        }
        return readNamedRows(m_judge, placement, rows);
    }

    /// Higher is better, and empty means that the table is about something else.
    static std::optional<std::tuple<bool, qsizetype, qsizetype>>
    fitOf(const Placement& placement, const TableReading& reading, const QString& titles) {
        const Layout& layout = *placement.layout;
        const qsizetype agreeing = reading.count(Status::Agrees);
        const bool named =
            std::ranges::any_of(layout.about, [&](const QString& name) { return titles.contains(name); });
        const bool onlyNewRows = layout.list && placement.columns.size() == layout.columns.size();
        const bool vouched = layout.clue.isEmpty() || agreeing * 2 > reading.recognised ||
                             ((named || layout.about.isEmpty()) && (agreeing > 0 || titles.contains(layout.clue)));
        if (!vouched || (reading.recognised == 0 && !onlyNewRows)) {
            return std::nullopt;
        }
        return std::tuple(named, agreeing + reading.recognised, agreeing);
    }

    bool checkPart(const Cells& heading, const std::vector<Placement>& candidates, std::span<const Cells> rows,
                   const QString& titles) {
        if (rows.empty()) {
            return false;
        }
        std::optional<std::tuple<bool, qsizetype, qsizetype>> bestFit;
        const Placement* best = nullptr;
        TableReading bestReading;
        for (const Placement& placement : candidates) {
            TableReading reading = read(placement, rows);
            if (const auto fit = fitOf(placement, reading, titles); fit > bestFit) {
                bestFit = fit;
                best = &placement;
                bestReading = std::move(reading);
            }
        }
        if (!best) {
            m_findings.push_back(uncoveredRow(m_judge, heading, 0));
            m_findings.back().remark = Text::tr("No rule covers this table.");
            return false;
        }
        std::ranges::move(bestReading.findings, std::back_inserter(m_findings));
        QStringList unchecked = textsOf(heading);
        unchecked[static_cast<qsizetype>(best->key)].clear();
        for (const auto& column : best->columns) {
            unchecked[static_cast<qsizetype>(column.first)].clear();
        }
        unchecked.removeAll(QString());
        m_check.uncheckedColumns += unchecked;
        return true;
    }

    const FigureJudge& m_judge;
    QString m_titles;
    PageCheck& m_check;
    std::vector<Finding> m_findings;
};

} // namespace

bool isKnownHeading(const Layouts& layouts, const QStringList& texts) {
    return !placements(layouts, texts, {}).empty();
}

void checkTable(FigureJudge judge, const PageTable& grid, PageCheck& check) {
    const Document& document = judge.document;
    std::vector<Cells> rows;
    QStringList texts;
    qsizetype letters = 0;
    for (const PageRow& spans : grid.rows) {
        Cells row;
        for (const Span span : spans) {
            // A spanning cell is read again in each place that it covers.
            if (letters += span.length; letters > 4 * document.text.size() + maxWikiCells) {
                throw document.refusal(Cause::BeyondLimit, span.start,
                                       Text::tr("This cell spans more rows and columns than can be checked."));
            }
            texts += row.emplace_back(document, span).text();
        }
        if (!std::ranges::all_of(row, &Excerpt::isEmpty)) {
            rows.push_back(std::move(row));
        }
    }
    rows = unfolded(std::move(rows));
    judge.mark = evidentMark(texts).value_or(document.separator == u';' ? DecimalMark::Comma : DecimalMark::Point);
    QString titles;
    for (const Span title : grid.titles) {
        titles += nameKey(Excerpt(document, title).text());
    }
    const auto checks = [&](const std::vector<Cells>& cells) {
        return TableChecker(judge, titles, check).check(cells);
    };
    constexpr size_t mostSidewaysRows = 20;
    if (rows.empty() || checks(rows) || (rows.size() <= mostSidewaysRows && checks(transposed(rows)))) {
        return;
    }
    constexpr qsizetype longestHeading = 200;
    Finding finding = judge.notCovered(Excerpt(document, grid.opening), Text::tr("No rule covers this table."));
    finding.found = textsOf(rows.front()).join(" | ").left(longestHeading);
    finding.subject = Text::tr("Table: %1").arg(finding.found);
    check.findings.push_back(std::move(finding));
}

} // namespace tower
