#pragma once

#include "models/markup/document.h"

namespace tower::markup {

/// The structure that every markup language describes in its own way.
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
    Raised,
    Aside
};

struct Opening {
    Element element = Element::Inline;
    Span source = {};
    /// A heading's rank, or an item's depth where the markup has no lists around its items.
    int level = 0;
    int rows = 1;
    int columns = 1;
    bool isHidden = false;
    /// Pairs it with its end, where an element has several names.
    QString name = {};
};

/// Makes a document of the elements and text that a reader meets. Like a browser, it takes them in any order: what
/// is left open ends with its table cell, and an end without a start is ignored.
class DocumentBuilder {
public:
    explicit DocumentBuilder(Document& document) : m_document(document) {}

    /// Throws InputError beyond a limit.
    void open(const Opening& opening);
    void close(Element element, Span source = {}, const QString& name = {});
    /// Spaces and line ends run together, and entities are read.
    void add(const MappedText::Piece& piece);
    void addSource(Span source, Ink ink = Ink::Plain);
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
        /// How many styles were open before it, and before its row.
        size_t styles = 0;
        size_t rowStyles = 0;
        std::vector<OpenCell> row = {};
        /// By column, the cells that reach down from the rows above.
        std::vector<OpenCell> hanging = {};
        bool rowIsHeading = true;
        /// Where text goes: Cell, Caption, or Row for nowhere.
        Element filling = Element::Row;
    };
    struct Style {
        Element element = Element::Inline;
        QString name;
        bool isHidden = false;
    };

    bool isInCell() const { return !m_tables.empty() && m_tables.back().filling != Element::Row; }
    bool isHidden() const;
    bool isAside() const;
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
