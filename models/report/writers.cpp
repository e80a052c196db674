#include "models/report/writers.h"

#include "models/common/json.h"
#include "models/common/text_file.h"
#include "models/report/escaping.h"
#include "models/report/wikitable.h"

#include <algorithm>

namespace tower {
namespace {

using Escape = QString (*)(const QString&);

template <typename TextOf>
QStringList acrossColumns(const Table& table, TextOf textOf) {
    QStringList texts;
    for (const Column& column : table.columns) {
        texts += textOf(column);
    }
    return texts;
}

QStringList shownRow(const Table& table, int row, const NumberFormat& format, Escape escape) {
    return acrossColumns(table, [&](const Column& c) { return escape(shownText(c.at(row), c.unit, format)); });
}

QStringList headings(const Table& table, Escape escape) {
    return acrossColumns(table, [&](const Column& column) { return escape(column.title); });
}

/// The summary and the notes, to follow a table that people read.
QString footer(const Table& table, const NumberFormat& format, Escape escape, const QString& bullet) {
    QString text;
    for (const SummaryField& field : table.summary) {
        text += bullet + escape(field.title + ": " + shownText(field.value, field.unit, format)) + u'\n';
    }
    for (const QString& note : table.notes) {
        text += bullet + escape(note) + u'\n';
    }
    return text.isEmpty() || table.columns.empty() ? text : u'\n' + text;
}

Json jsonOf(const Cell& cell) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return Json::integer(*count);
    }
    if (const auto* flag = std::get_if<bool>(&cell)) {
        return Json::flag(*flag);
    }
    return std::holds_alternative<Missing>(cell) ? Json() : Json(dataText(cell));
}

QString writeJson(const Table& table) {
    Json summary = Json::object();
    for (const SummaryField& field : table.summary) {
        summary.set(field.key, jsonOf(field.value));
    }
    // A row at a time and a line, since a tree of a long table takes many times its size.
    QString rows;
    for (int row = 0; row < table.rowCount; ++row) {
        Json object = Json::object();
        for (const Column& column : table.columns) {
            object.set(column.key, jsonOf(column.at(row)));
        }
        rows += (row == 0 ? "\n    " : ",\n    ") + object.oneLine();
    }
    Json notes = Json::array();
    for (const QString& note : table.notes) {
        notes.append(note);
    }
    return "{\n  \"summary\": " + summary.oneLine() + ",\n  \"rows\": [" + rows + (rows.isEmpty() ? "" : "\n  ") +
           "],\n  \"notes\": " + notes.oneLine() + "\n}\n";
}

/// A spreadsheet has no place for a summary, unless that is all there is.
Table summaryAsRow(const Table& table) {
    Table row{table.name, table.title, 1};
    for (const SummaryField& field : table.summary) {
        row.columns.push_back({field.key, field.title, field.unit, {field.value}, {}});
    }
    return row;
}

QString withMark(QString number, DecimalMark mark) {
    return mark == DecimalMark::Comma ? number.replace(u'.', u',') : number;
}

QString fieldOf(const Column& column, int row, QChar separator, DecimalMark mark) {
    const QString data = dataText(column.at(row));
    if (!std::holds_alternative<Label>(column.at(row))) {
        return withMark(data, mark);
    }
    // A rule's formula may be a lone number.
    bool isNumber = false;
    data.toDouble(&isNumber);
    return spreadsheetText(isNumber && column.unit == Unit::Formula ? withMark(data, mark) : data, separator);
}

QString writeSeparated(const Table& whole, OutputFormat output, DecimalMark mark) {
    const QChar separator = output == OutputFormat::Tsv ? u'\t' : mark == DecimalMark::Comma ? u';' : u',';
    const Table& table = whole.columns.empty() ? summaryAsRow(whole) : whole;
    QString text = acrossColumns(table, [](const Column& column) { return column.key; }).join(separator) + u'\n';
    for (int row = 0; row < table.rowCount; ++row) {
        text += acrossColumns(table, [&](const Column& column) { return fieldOf(column, row, separator, mark); })
                    .join(separator) +
                u'\n';
    }
    return text;
}

QString writeText(const Table& table, const NumberFormat& format) {
    // One very long value should not push every row apart.
    constexpr qsizetype widestColumn = 64;
    QList<QStringList> lines;
    for (int row = -1; row < table.rowCount && !table.columns.empty(); ++row) {
        lines += row < 0 ? headings(table, oneLineText) : shownRow(table, row, format, oneLineText);
    }
    qsizetype index = 0;
    for (const Column& column : table.columns) {
        qsizetype width = 0;
        for (const QStringList& line : lines) {
            width = std::max(width, line[index].size() > widestColumn ? 0 : line[index].size());
        }
        const bool isText = column.isText();
        for (QStringList& line : lines) {
            line[index] = isText ? line[index].leftJustified(width) : line[index].rightJustified(width);
        }
        ++index;
    }
    QString text;
    for (const QStringList& line : lines) {
        text += line.join("  ");
        while (text.endsWith(u' ')) {
            text.chop(1);
        }
        text += u'\n';
    }
    return text + footer(table, format, oneLineText, {});
}

QString writeMarkdown(const Table& table, const NumberFormat& format) {
    const auto line = [](const QStringList& cells) -> QString { return "| " + cells.join(" | ") + " |\n"; };
    QString text;
    if (!table.columns.empty()) {
        text = line(headings(table, markdownText)) +
               line(acrossColumns(table, [](const Column& column) { return column.isText() ? "---" : "---:"; }));
    }
    for (int row = 0; row < table.rowCount; ++row) {
        text += line(shownRow(table, row, format, markdownText));
    }
    return text + footer(table, format, markdownText, "- ");
}

} // namespace

QStringList outputFormatNames() {
    return {"text", "json", "csv", "tsv", "markdown", "wikitext"};
}

QString writeTable(const Table& table, OutputFormat output, const NumberFormat& format) {
    switch (output) {
    case OutputFormat::Json:
        return writeJson(table);
    case OutputFormat::Csv:
    case OutputFormat::Tsv:
        return writeSeparated(table, output, DecimalMark::Point);
    case OutputFormat::Markdown:
        return writeMarkdown(table, format);
    case OutputFormat::Wikitext:
        return writeWikitable(table, format.notation());
    case OutputFormat::Text:
        break;
    }
    return writeText(table, format);
}

QByteArray tableFile(const Table& table, OutputFormat output, const NumberFormat& format) {
    if (output != OutputFormat::Csv && output != OutputFormat::Tsv) {
        return writeTable(table, output, format).toUtf8();
    }
    // Without the mark, Excel takes UTF-8 for the system's old code page.
    return encodeText(writeSeparated(table, output, format.decimalMark()), {.hasByteOrderMark = true});
}

QString clipboardText(const Table& table, DecimalMark mark, bool withHeadings) {
    const auto guarded = [](const QString& text) { return spreadsheetText(text, u'\t'); };
    QStringList lines;
    if (withHeadings) {
        lines += headings(table, guarded).join(u'\t');
    }
    for (int row = 0; row < table.rowCount; ++row) {
        lines += acrossColumns(table, [&](const Column& column) {
                     if (const auto* label = std::get_if<Label>(&column.at(row))) {
                         return guarded(label->text);
                     }
                     return withMark(dataText(column.at(row)), mark);
                 }).join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace tower
