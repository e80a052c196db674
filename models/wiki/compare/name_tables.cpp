#include "models/wiki/compare/name_tables.h"

namespace tower::wiki {

Mention NameTable::mentionOf(const markup::Excerpt& written, size_t row) const {
    static const auto noInputs = std::make_shared<const Inputs>();
    // The table's names form one group, and a negative number keeps it apart from every column and paragraph.
    return {.written = written,
            .mark = table.mark,
            .context = table.context,
            .inputs = noInputs,
            .isWhole = true,
            .group = -1 - index,
            .cell = CellPlace{index, static_cast<int>(row), 0}};
}

void NameTable::addName(const markup::Excerpt& written, size_t row, Claim claim, const QString& expected,
                        bool agrees) const {
    Comparison comparison{.result = agrees ? Comparison::Result::Agrees : Comparison::Result::Differs,
                          .claim = std::make_shared<const Claim>(std::move(claim)),
                          .figure = {markup::PageFigure::Kind::Expression, written},
                          .expectedInstead = expected,
                          .page = PageValue()};
    if (written.text().contains(u'?')) {
        comparison.result = Comparison::Result::Uncertain;
    }
    page.figures.push_back({.mention = mentionOf(written, row), .comparison = std::move(comparison)});
}

bool compareNameTable(const ExtractedTable& table, int index, Comparer& comparer, ComparedPage& page) {
    if (table.part.headings.empty() || table.part.rows.empty() || table.context->exclusion) {
        return false;
    }
    const NameTable names{table, index, comparer, page};
    return compareCardTable(names) || compareAbilityTable(names);
}

} // namespace tower::wiki
