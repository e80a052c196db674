#include "models/wiki/extract/table_shape.h"

#include "models/markup/page_figure.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/extract/setting.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

bool isBlankRow(const Cells& row) {
    return std::ranges::all_of(row, &markup::Excerpt::isEmpty);
}

/// A title fills one cell, or one that spans several. A number alone is a row that was left unfinished.
const markup::Excerpt* titleIn(const Cells& row) {
    const markup::Excerpt& first = *std::ranges::find_if_not(row, &markup::Excerpt::isEmpty);
    const auto isIt = [&](const markup::Excerpt& cell) {
        return cell.isEmpty() || cell.span().start == first.span().start;
    };
    return !first.text()[0].isDigit() && std::ranges::all_of(row, isIt) ? &first : nullptr;
}

bool startsWithFigure(const markup::Excerpt& cell) {
    const QStringView text = cell.text();
    return !text.isEmpty() &&
           (text[0].isDigit() || text[0] == u'?' || (text.size() > 1 && text[1].isDigit() && !text[0].isUpper()) ||
            (text.contains(u'(') && text.contains(u'*')));
}

bool isAllWords(const Cells& row) {
    return std::ranges::none_of(row, startsWithFigure);
}

} // namespace

const markup::Excerpt& cellAt(const Cells& row, size_t column) {
    static const markup::Excerpt blank;
    return column < row.size() ? row[column] : blank;
}

TableShape::TableShape(const markup::Document& document, const markup::PageTable& table) {
    m_rows.reserve(table.rows.size());
    for (const markup::PageRow& written : table.rows) {
        Cells row;
        row.reserve(written.cells.size());
        for (const Span span : written.cells) {
            row.emplace_back(document, span);
        }
        if (!isBlankRow(row)) {
            m_rows.push_back(std::move(row));
            m_mayBeHeading.push_back(written.mayBeHeading);
        }
    }
    unfold();
}

/// A long table is often folded into blocks side by side, each under the same headings.
void TableShape::unfold() {
    const auto heading = std::ranges::find_if_not(m_rows, titleIn);
    if (heading == m_rows.end() || heading->size() < 4 || !isAllWords(*heading)) {
        return;
    }
    const auto textAt = [&](qsizetype column) { return cellAt(*heading, static_cast<size_t>(column)).text(); };
    const qsizetype period =
        std::ranges::find(heading->begin() + 2, heading->end(), textAt(0), &markup::Excerpt::text) -
        heading->begin();
    if (textAt(0).isEmpty() || period == std::ssize(*heading) || textAt(1) == textAt(0) ||
        textAt(period + 1) != textAt(1)) {
        return;
    }
    std::vector<Cells> stacked(m_rows.begin(), heading + 1);
    stacked.back().resize(static_cast<size_t>(period));
    for (const Cells& row : std::span(heading + 1, m_rows.end())) {
        for (qsizetype start = 0; start < std::ssize(row); start += period) {
            if (Cells block(row.begin() + start,
                            row.begin() + std::min<qsizetype>(start + period, std::ssize(row)));
                !isBlankRow(block)) {
                stacked.push_back(std::move(block));
            }
        }
    }
    m_rows = std::move(stacked);
    m_mayBeHeading.assign(m_rows.size(), false);
}

bool TableShape::mayLieSideways() const {
    constexpr size_t mostRows = 60;
    constexpr size_t mostColumns = 1000;
    const auto first = std::ranges::find_if_not(m_rows, titleIn);
    return first != m_rows.end() && m_rows.size() <= mostRows &&
           std::ranges::all_of(m_rows, [](const Cells& row) { return row.size() <= mostColumns; }) &&
           (!isAllWords(*first) || first->front().textKind() == markup::TextKind::Unseen) &&
           std::ranges::none_of(m_rows, [](const Cells& row) { return startsWithFigure(row.front()); });
}

bool TableShape::hasInputDownTheSide() const {
    return std::ranges::any_of(m_rows, [](const Cells& row) {
        return inputKindOfHeading(termsIn(row.front().text()), true) && !markup::hasDigit(row.front().text());
    });
}

TableShape TableShape::turned() const {
    TableShape other;
    std::vector<Cells> columns(std::ranges::max(m_rows, {}, &Cells::size).size());
    for (const Cells& row : m_rows) {
        if (titleIn(row) && &row == &m_rows[other.m_rows.size()]) {
            other.m_rows.push_back(row);
            continue;
        }
        for (size_t column = 0; column < columns.size(); ++column) {
            columns[column].push_back(cellAt(row, column));
        }
    }
    std::erase_if(columns, isBlankRow);
    other.m_mayBeHeading.assign(other.m_rows.size() + columns.size(), false);
    other.m_headingRow = other.m_rows.size();
    std::ranges::move(columns, std::back_inserter(other.m_rows));
    return other;
}

std::vector<TablePart> TableShape::parts() const {
    std::vector<TablePart> parts(1);
    for (size_t index = 0; index < m_rows.size(); ++index) {
        const Cells& row = m_rows[index];
        TablePart* part = &parts.back();
        const bool isTurned = m_headingRow && index >= m_headingRow;
        const markup::Excerpt* title = isTurned ? nullptr : titleIn(row);
        const bool repeats =
            !part->headings.empty() && cellAt(row, 0).text() == cellAt(part->headings.back(), 0).text();
        const bool isHeading =
            isTurned ? index == m_headingRow
                     : (isAllWords(row) || (repeats && m_mayBeHeading[index] && !row.front().isEmpty())) &&
                           index + 1 < m_rows.size() &&
                           ((part->headings.empty() && part->rows.empty()) || m_mayBeHeading[index] || repeats);
        if ((title || isHeading) && !part->rows.empty()) {
            // Under a title in the middle of a table, the headings above still hold.
            part = &parts.emplace_back(TablePart{{}, title ? part->headings : std::vector<Cells>(), {}});
        }
        if (title) {
            part->titles.push_back(*title);
        } else if (isHeading) {
            const bool isSecondRow = part->headings.size() == 1 && index > 0 && !titleIn(m_rows[index - 1]);
            part->headings.resize(isSecondRow ? 1 : 0);
            part->headings.push_back(row);
        } else {
            part->rows = {part->rows.empty() ? &row : part->rows.data(), part->rows.size() + 1};
        }
    }
    return parts;
}

std::optional<Role> inputKindOfHeading(const Terms& terms, bool isFirstColumn) {
    // In "Armor cheats owned", the stat only names the cheat.
    const Terms cheatName = has(terms, Role::Cheat) ? Vocabulary::builtIn().families[statFamily] : Terms();
    const bool measures = isMeasure(terms & ~termOf(Role::Percent) & ~termOf(Role::Count) & ~cheatName);
    for (const Role kind : inputKinds) {
        if (has(terms, kind) && (!measures || (kind == Role::Rung && has(terms, Role::Ladder)))) {
            return kind;
        }
    }
    if (measures) {
        return std::nullopt;
    }
    if (has(terms, Role::Away)) {
        return Role::Distance;
    }
    const bool countsLevels = (isFirstColumn && has(terms, Role::Count)) || has(terms, Role::Buy);
    const bool namesCreature = (terms & Vocabulary::builtIn().families[creatureFamily]).any();
    return countsLevels && !namesCreature ? std::optional(Role::Level) : std::nullopt;
}

std::optional<Input> readInputCell(const markup::Excerpt& cell, DecimalMark mark) {
    static const QRegularExpression form(
        R"(^(?:\p{L}+\.? ?=? ?|#)?(\d[^-–+]*?)(?:st|nd|rd|th|(\+| (?:and|or) (?:up|above|more))| ?(?:[-–]|\.\.|to|bis|→) ?(\d.*))?$)");
    constexpr qsizetype longestKey = 60;
    if (const markup::PageFigure figure = markup::readPageFigure(cell, markup::Wording::builtIn(), mark);
        figure.kind == markup::PageFigure::Kind::Number && markup::hasDigit(figure.core.text())) {
        return Input{figure.shown.value, figure.shown.value, figure.core};
    }
    const auto match = form.match(cell.text().size() <= longestKey ? cell.text().toString() : QString());
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    try {
        const Number first = readNumber(match.captured(1), mark);
        // "0 → 1" is one purchase, from the first of the two.
        const Number last =
            match.hasCaptured(3) && !cell.text().contains(u'→') ? readNumber(match.captured(3), mark) : first;
        return Input{first, match.hasCaptured(2) ? std::nullopt : std::optional(last),
                     cell.mid(match.capturedStart(1),
                              match.capturedEnd(match.hasCaptured(3) ? 3 : 1) - match.capturedStart(1))};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace tower::wiki
