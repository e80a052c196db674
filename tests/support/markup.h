#pragma once

#include "models/markup/readers.h"
#include "tests/support/suite.h"

namespace tower::markup {

/// Reads a page as the check does when it knows none of the headings.
inline Document pageOf(const QString& text) {
    return readPage(text, [](const QStringList& /*fields*/) { return false; });
}

/// Writes the tables as "a;b/c;d", with " + " between two tables.
inline QString tablesIn(const Document& document) {
    QStringList tables;
    for (const PageTable& table : document.tables) {
        QStringList rows;
        for (const PageRow& row : table.rows) {
            QStringList cells;
            for (const Span cell : row.cells) {
                cells += Excerpt(document, cell).text().toString();
            }
            rows += cells.join(u';');
        }
        tables += rows.join(u'/');
    }
    return tables.join(" + ");
}

inline QStringList blocksIn(const Document& document) {
    QStringList blocks;
    for (const Block& block : document.blocks) {
        if (block.kind != Block::Kind::Table) {
            blocks += Excerpt(document, block.text).text().toString();
        }
    }
    return blocks;
}

/// Returns the first place where the reader sees these letters.
inline Excerpt excerptOf(const Document& document, const QString& letters) {
    const qsizetype start = document.visible.text().indexOf(letters);
    if (start < 0) {
        qFatal("%s is not in %s", qPrintable(letters), qPrintable(document.visible.text()));
    }
    return {document, {start, letters.size()}};
}

} // namespace tower::markup
