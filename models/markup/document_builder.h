// Each markup reader reports what it meets to a DocumentBuilder, in the terms of HTML, and the builder makes the
// Document. So tables, spanning cells and hidden text are handled once for all languages. For example:
//
//   open(Table), open(Row), open(Cell with rows = 2), add("A"), open(Cell), add("1"),
//   open(Row), open(Cell), add("2"), close(Table), finish()
//
// gives a table with the rows [A, 1] and [A, 2]. As in a browser, the calls need not be balanced: what is left open
// ends with its table cell, and an end without a start is ignored.
#pragma once

#include "models/markup/document.h"

namespace tower::markup {

/// The kinds of structure that every markup language has. An Aside is text outside the flow, such as a footnote.
enum class Element {
    Inline,
    Paragraph,
    Heading,
    List,
    Item,
    Definition,
    Table,
    Caption,
    Row,
    Cell,
    HeadCell,
    Break,
    Superscript,
    Subscript,
    Aside
};

struct Opening {
    Element element = Element::Inline;
    Span source = {};
    /// The level is a heading's rank, or an item's depth where the markup has no lists around its items.
    int level = 0;
    int rows = 1;
    int columns = 1;
    bool isHidden = false;
    /// The tag's name pairs the opening with its end, where an element has several names.
    QString name = {};
};

class DocumentBuilder {
public:
    explicit DocumentBuilder(Document& document) : m_document(document) {}

    /// Throws InputError beyond a limit.
    void open(const Opening& opening);
    void close(Element element, Span source = {}, const QString& name = {});
    /// Adds text. Runs of white space become one space, and entities are decoded.
    void add(const MappedText::Piece& piece);
    void addSource(Span source, TextKind textKind = TextKind::Plain);
    /// Notes a sort key of the text that is added next.
    void addSortKey(Span source);
    void finish();

    size_t openTables() const { return m_tables.size(); }
    /// Ends the innermost table, whose own end is missing.
    void abandonTable();

private:
    struct OpenCell {
        Span text;
        int rows = 1;
        int columns = 1;
    };
    struct OpenTable {
        size_t index = 0;
        /// These count the styles that were open before the table, and at the start of its row's cells.
        size_t styles = 0;
        size_t rowStyles = 0;
        std::vector<OpenCell> row = {};
        /// These are the cells that span down from the rows above, by column.
        std::vector<OpenCell> rowSpans = {};
        bool rowIsHeading = true;
        /// This says where text goes: into a Cell or the Caption. Row means that neither is open.
        Element filling = Element::Row;
    };
    /// An open element that affects the text inside it.
    struct Style {
        Element element = Element::Inline;
        QString name;
        bool isHidden = false;
    };

    bool isInCell() const { return !m_tables.empty() && m_tables.back().filling != Element::Row; }
    bool isHidden() const;
    bool isAside() const;
    bool followsFigure() const;
    void put(const MappedText::Piece& piece);
    void separate(Span source, QChar separator = u'\n');
    void startBlock(Block::Kind kind, int level, Span source);
    void endBlock();
    void openTable(const Opening& opening);
    void openCell(const Opening& opening);
    void endCell();
    void endRow();
    void endTable();
    void pushStyle(const Opening& opening);
    void popStyle(Element element, Span source, const QString& name);
    void countCells(qsizetype cells);

    Document& m_document;
    MappedText m_asides;
    std::optional<Block> m_block;
    std::vector<OpenTable> m_tables;
    std::vector<Style> m_styles;
    int m_listDepth = 0;
    qsizetype m_cells = 0;
    qsizetype m_spannedLetters = 0;
};

} // namespace tower::markup
