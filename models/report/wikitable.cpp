#include "models/report/wikitable.h"

#include "models/report/escaping.h"

#include <QRegularExpression>

namespace tower {
namespace {

QString wikiValue(const Cell& cell, Unit unit, const NumberFormat& format) {
    const QString shown = shownText(cell, unit, format);
    if (unit == Unit::Formula) {
        return "<code>" + wikiFormula(shown) + "</code>";
    }
    static const QRegularExpression exponent(R"((?<=\d)e(-?\d+))");
    QString text = wikiText(shown);
    return std::holds_alternative<Number>(cell) ? text.replace(exponent, " × 10<sup>\\1</sup>") : text;
}

/// The wiki's sorter reads neither suffixes nor superscripts.
QString withSortKey(const Cell& cell, const QString& text) {
    constexpr int digitsOfDouble = 15;
    const auto* number = std::get_if<Number>(&cell);
    return number ? QString("<span data-sort-value=\"%1\">%2</span>")
                        .arg(QString::number(number->toDouble(), 'g', digitsOfDouble), text)
                  : text;
}

/// Returns the rule behind a column, if the first two rows come from the same one, it has a variable, and it is the
/// wiki's or the user's.
std::optional<Derivation> ruleBehind(const Table& table, int column) {
    if (table.rowCount <= 1) {
        return std::nullopt;
    }
    auto first = table.explain(0, column);
    if (!first) {
        return std::nullopt;
    }
    const auto second = table.explain(1, column);
    if (!second || first->ruleId.isEmpty() || first->ruleId != second->ruleId || first->inputs.empty()) {
        return std::nullopt;
    }
    if (first->provenance->confidence != Confidence::Wiki && !first->provenance->overridden) {
        return std::nullopt;
    }
    return first;
}

QString linesBelow(const Table& table, const NumberFormat& format) {
    QStringList lines;
    for (int column = 0; column < std::ssize(table.columns); ++column) {
        if (const auto rule = ruleBehind(table, column)) {
            lines += QString("'''%1''': <code>%2</code>").arg(wikiText(rule->title), wikiFormula(rule->formula));
        }
    }
    for (const SummaryField& field : table.summary) {
        lines += wikiText(field.title) + ": " + wikiValue(field.value, field.unit, format);
    }
    for (const QString& note : table.notes) {
        lines += wikiText(note);
    }
    lines.removeDuplicates();
    return lines.isEmpty() ? QString() : "* " + lines.join("\n* ") + u'\n';
}

} // namespace

void writeWikitable(const LongTable& table, Notation notation, const WikitableStyle& style, const TextSink& write) {
    const NumberFormat format(notation);
    const Table& outline = table.outline;
    const QString below = linesBelow(outline, format);
    if (outline.columns.empty()) {
        write(below);
        return;
    }
    QStringList headings;
    std::vector<NumberFormat> formats;
    for (const Column& column : outline.columns) {
        headings += wikiText(column.title);
        formats.push_back(column.uniform(format));
    }
    write(QString("{| class=\"wikitable%1%2\"\n|+ %3\n! %4\n")
              .arg(style.sortable ? " sortable" : "", style.collapsed ? " mw-collapsible mw-collapsed" : "",
                   wikiText(outline.caption.isEmpty() ? outline.title : outline.caption), headings.join(" !! ")));
    table.writeRows(write, [&](const Table& part, int row) -> QString {
        QStringList cells;
        for (int index = 0; index < std::ssize(part.columns); ++index) {
            if (const auto own = style.ownCells ? style.ownCells(part, row, index) : std::nullopt) {
                cells += *own;
                continue;
            }
            const Column& column = rowOf(part.columns, index);
            const QString value = wikiValue(column.at(row), column.unit, rowOf(formats, index));
            cells += style.sortable ? withSortKey(column.at(row), value) : value;
        }
        return "|-\n| " + cells.join(" || ") + u'\n';
    });
    write("|}\n" + (below.isEmpty() ? below : u'\n' + below));
}

QString writeWikitable(const Table& table, Notation notation, const WikitableStyle& style) {
    return collectText([&](const TextSink& write) { writeWikitable(inParts(table), notation, style, write); });
}

} // namespace tower
