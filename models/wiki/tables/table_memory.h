#pragma once

#include "models/wiki/ledger.h"

namespace tower::wiki {

/// Most edits of a page leave its tables alone, so what one revision's tables gave is kept for the next.
class TableMemory {
public:
    /// As checkTable does.
    void check(const FigureJudge& judge, const markup::PageTable& table, const Topic& around, Ledger& ledger);

private:
    struct Place {
        qsizetype source = 0;
        qsizetype visible = 0;
        int line = 0;
    };
    struct Known {
        Place place;
        Topic around;
        Ledger::Entries entries;
    };

    /// By the table's source and visible text.
    QHash<QString, Known> m_known;
};

} // namespace tower::wiki
