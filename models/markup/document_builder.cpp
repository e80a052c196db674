#include "models/markup/document_builder.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/markup/inline_markup.h"
#include "models/markup/page_figure.h"
#include "models/markup/token_lengths.h"

#include <algorithm>

namespace tower::markup {

bool DocumentBuilder::isHidden() const {
    return std::ranges::any_of(m_styles, &Style::isHidden);
}

bool DocumentBuilder::isAside() const {
    return std::ranges::count(m_styles, Element::Aside, &Style::element) > 0;
}

bool DocumentBuilder::followsFigure() const {
    // A figure may end in a suffix of two letters, as 9Qa does.
    constexpr qsizetype reach = 3;
    const QStringView end = QStringView((isAside() ? m_asides : m_document.visible).text()).right(reach);
    return hasDigit(end.sliced(std::max(end.lastIndexOf(u' '), end.lastIndexOf(u'\n')) + 1));
}

void DocumentBuilder::addSortKey(Span source) {
    if (!isAside()) {
        m_document.sortKeys.push_back({source, m_document.visible.size()});
    }
}

void DocumentBuilder::put(const MappedText::Piece& piece) {
    MappedText& target = isAside() ? m_asides : m_document.visible;
    const bool isSpace = piece.letters == u" ";
    if (piece.letters.isEmpty() || (isSpace && (target.size() == 0 || target.text().back().isSpace()))) {
        return;
    }
    if (!isSpace && !m_block && !isInCell() && &target != &m_asides) {
        startBlock(Block::Kind::Paragraph, 0, piece.source);
    }
    target.append(piece);
}

void DocumentBuilder::add(const MappedText::Piece& piece) {
    Progress::checkCurrent();
    if (isHidden()) {
        if (piece.isCopy() && hasDigit(piece.letters)) {
            addSortKey(piece.source);
        }
        return;
    }
    const QStringView text = piece.letters;
    qsizetype done = 0;
    for (qsizetype place = 0; place < text.size();) {
        const char16_t code = text[place].unicode();
        const bool isLoneSpace = code == u' ' && place > done && text[place - 1] != u' ';
        const bool isPlainAscii = code > u' ' && code < 0x7F && code != u'&';
        const auto spelling = isLoneSpace || isPlainAscii ? std::nullopt : leadingSpelling(text.sliced(place));
        if (spelling) {
            put(piece.mid(done, place - done));
            put({spelling->letters, piece.mid(place, spelling->length).source, piece.textKind});
            done = place + spelling->length;
        }
        place = std::max(done, place + 1);
    }
    put(piece.mid(done, text.size() - done));
}

void DocumentBuilder::addSource(Span source, TextKind textKind) {
    add({QStringView(m_document.source).sliced(source.start, source.length), source, textKind});
}

void DocumentBuilder::separate(Span source, QChar separator) {
    MappedText& target = isAside() ? m_asides : m_document.visible;
    if (target.size() > 0 && target.text().back() != separator) {
        target.append({QStringView(&separator, 1), {source.start, 0}});
    }
}

void DocumentBuilder::startBlock(Block::Kind kind, int level, Span source) {
    if (!isInCell() && !isAside()) {
        endBlock();
    }
    separate(source);
    if (!isInCell() && !isAside()) {
        m_block = Block{kind, level, {m_document.visible.size(), 0}};
    }
}

void DocumentBuilder::endBlock() {
    if (m_block && m_document.visible.size() > m_block->text.start) {
        m_block->text.length = m_document.visible.size() - m_block->text.start;
        m_document.blocks.push_back(*m_block);
    }
    m_block.reset();
}

void DocumentBuilder::open(const Opening& opening) {
    Progress::checkCurrent();
    switch (opening.element) {
    case Element::Paragraph:
        // A list item may hold its text in a paragraph.
        if (!m_block || m_block->text.start < m_document.visible.size()) {
            startBlock(Block::Kind::Paragraph, 0, opening.source);
        }
        break;
    case Element::Heading:
        startBlock(Block::Kind::Heading, opening.level, opening.source);
        break;
    case Element::List:
        ++m_listDepth;
        break;
    case Element::Item:
    case Element::Definition:
        startBlock(Block::Kind::Item,
                   2 * std::max(1, m_listDepth + opening.level) + (opening.element == Element::Definition ? 1 : 0),
                   opening.source);
        break;
    case Element::Table:
        openTable(opening);
        return;
    case Element::Row:
        if (!m_tables.empty()) {
            endRow();
            pushStyle(opening);
            m_tables.back().rowStyles = m_styles.size();
        }
        return;
    case Element::Caption:
    case Element::Cell:
    case Element::HeadCell:
        openCell(opening);
        return;
    case Element::Break:
        separate(opening.source);
        return;
    case Element::Superscript:
        if (!opening.isHidden) {
            add({u"^(", opening.source});
        }
        break;
    case Element::Subscript: {
        // A subscript on a figure is a note mark, and would otherwise turn 9 into 91.
        Opening mark = opening;
        mark.element = followsFigure() ? Element::Aside : Element::Subscript;
        pushStyle(mark);
        return;
    }
    case Element::Inline:
    case Element::Aside:
        break;
    }
    pushStyle(opening);
}

/// Tracks an element only if it changes the text, or if its end tag could be mistaken for that of a tracked one.
void DocumentBuilder::pushStyle(const Opening& opening) {
    const bool matters = opening.isHidden || opening.element == Element::Aside ||
                         opening.element == Element::Superscript ||
                         (!opening.name.isEmpty() && std::ranges::count(m_styles, opening.name, &Style::name) > 0);
    if (matters && m_styles.size() < maxWikiNesting) {
        m_styles.push_back({opening.element, opening.name, opening.isHidden});
        if (opening.element == Element::Aside) {
            separate(opening.source);
        }
    }
}

void DocumentBuilder::popStyle(Element element, Span source, const QString& name) {
    for (size_t index = m_styles.size(); index > (m_tables.empty() ? 0 : m_tables.back().rowStyles); --index) {
        if (m_styles[index - 1].element == element && m_styles[index - 1].name == name) {
            const bool wasHidden = m_styles[index - 1].isHidden;
            m_styles.erase(m_styles.begin() + static_cast<qsizetype>(index) - 1);
            if (element == Element::Superscript && !wasHidden) {
                add({u")", source});
            }
            return;
        }
    }
}

void DocumentBuilder::close(Element element, Span source, const QString& name) {
    Progress::checkCurrent();
    switch (element) {
    case Element::Table:
        endTable();
        return;
    case Element::Row:
        endRow();
        return;
    case Element::Caption:
    case Element::Cell:
    case Element::HeadCell:
        endCell();
        return;
    case Element::List:
        m_listDepth = std::max(0, m_listDepth - 1);
        [[fallthrough]];
    case Element::Paragraph:
    case Element::Heading:
    case Element::Item:
    case Element::Definition:
        if (isInCell() || isAside()) {
            separate(source);
        } else {
            endBlock();
        }
        break;
    case Element::Subscript:
        popStyle(Element::Aside, source, name);
        break;
    default:
        break;
    }
    popStyle(element, source, name);
}

void DocumentBuilder::openTable(const Opening& opening) {
    if (m_tables.size() == maxWikiNesting) {
        throw m_document.errorAt(
            Cause::BeyondLimit, opening.source.start,
            WikiPaneText::tr("Tables are nested deeper than the limit of %1.").arg(maxWikiNesting));
    }
    endCell();
    endBlock();
    m_document.blocks.push_back({Block::Kind::Table, static_cast<int>(m_document.tables.size())});
    m_tables.push_back({m_document.tables.size(), m_styles.size()});
    m_document.tables.push_back({opening.source});
    countCells(1);
    pushStyle(opening);
    m_tables.back().rowStyles = m_styles.size();
}

void DocumentBuilder::openCell(const Opening& opening) {
    if (m_tables.empty()) {
        separate(opening.source, u' ');
        return;
    }
    endCell();
    endBlock();
    separate(opening.source);
    pushStyle(opening);
    OpenTable& table = m_tables.back();
    const Span start{m_document.visible.size(), 0};
    if (opening.element == Element::Caption) {
        m_document.tables[table.index].caption = start;
        table.filling = Element::Caption;
    } else if (!isHidden()) {
        countCells(opening.columns);
        table.row.push_back({start, opening.rows, opening.columns});
        table.rowIsHeading &= opening.element == Element::HeadCell;
        table.filling = Element::Cell;
    }
}

void DocumentBuilder::endCell() {
    if (m_tables.empty()) {
        return;
    }
    OpenTable& table = m_tables.back();
    if (isInCell()) {
        Span& text =
            table.filling == Element::Cell ? table.row.back().text : m_document.tables[table.index].caption;
        text.length = m_document.visible.size() - text.start;
        // The key of an empty cell would pass for that of the next one, which starts at the same place.
        std::vector<SortKey>& keys = m_document.sortKeys;
        while (text.length == 0 && !keys.empty() && keys.back().place == text.start) {
            keys.pop_back();
        }
    }
    table.filling = Element::Row;
    m_styles.resize(std::min(m_styles.size(), table.rowStyles));
}

void DocumentBuilder::countCells(qsizetype cells) {
    m_cells += cells;
    if (m_cells > maxWikiCells + std::ssize(m_tables)) {
        throw m_document.errorAt(Cause::BeyondLimit, m_document.tables[m_tables.back().index].opening.start,
                                 WikiPaneText::tr("There are more cells than the limit of %1.").arg(maxWikiCells));
    }
}

void DocumentBuilder::endRow() {
    if (m_tables.empty()) {
        return;
    }
    endCell();
    OpenTable& table = m_tables.back();
    if (table.rowStyles > table.styles && m_styles.back().element == Element::Row) {
        m_styles.pop_back();
        --table.rowStyles;
    }
    if (table.row.empty()) {
        return;
    }
    // The row's own cells fill the columns that no cell from above still covers.
    std::vector<OpenCell>& places = table.rowSpans;
    while (!places.empty() && places.back().rows == 0) {
        places.pop_back();
    }
    countCells(std::ssize(places));
    for (OpenCell& place : places) {
        if (place.rows <= 0) {
            place.text = {table.row.front().text.start, 0};
        }
    }
    size_t column = 0;
    for (const OpenCell& cell : table.row) {
        while (column < places.size() && places[column].rows > 0) {
            ++column;
        }
        places.resize(std::max(places.size(), column + static_cast<size_t>(cell.columns)));
        for (int covered = 0; covered < cell.columns; ++covered) {
            places[column++] = cell;
        }
    }
    table.row.clear();
    PageTable& grid = m_document.tables[table.index];
    PageRow& row = grid.rows.emplace_back(PageRow{{}, table.rowIsHeading});
    table.rowIsHeading = true;
    row.cells.reserve(places.size());
    for (OpenCell& place : places) {
        row.cells.push_back(place.text);
        place.rows = std::max(0, place.rows - 1);
        m_spannedLetters += place.text.length;
    }
    // A spanning cell is read again in each place that it covers, so a small page could make a great deal of work.
    constexpr qsizetype mostReadsPerLetter = 4;
    if (m_spannedLetters > mostReadsPerLetter * m_document.source.size() + maxWikiCells) {
        throw m_document.errorAt(Cause::BeyondLimit, grid.opening.start,
                                 WikiPaneText::tr("This cell spans more rows and columns than can be checked."));
    }
}

void DocumentBuilder::endTable() {
    if (!m_tables.empty()) {
        endRow();
        endBlock();
        m_styles.resize(std::min(m_styles.size(), m_tables.back().styles));
        m_tables.pop_back();
    }
}

void DocumentBuilder::abandonTable() {
    m_document.tables[m_tables.back().index].isClosed = false;
    endTable();
}

void DocumentBuilder::finish() {
    while (!m_tables.empty()) {
        abandonTable();
    }
    endBlock();
    m_styles.clear();
    separate({m_document.source.size(), 0});
    m_asides.forEachPiece({0, m_asides.size()},
                          [&](const MappedText::Piece& piece) { m_document.visible.append(piece); });
    if (!m_document.sortKeys.empty()) {
        m_document.sortKeyMark = detectDecimalMark(m_document.visible.text()).value_or(DecimalMark::Point);
    }
}

} // namespace tower::markup
