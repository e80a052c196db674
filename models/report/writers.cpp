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

/// Returns the summary and the notes, to follow a table that people read.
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

QString jsonLine(const Json& value) {
    return jsonWithControlsEscaped(value.oneLine());
}

void writeJson(const LongTable& table, const TextSink& write) {
    Json summary = Json::object();
    for (const SummaryField& field : table.outline.summary) {
        summary.set(field.key, jsonOf(field.value));
    }
    write("{\n  \"summary\": " + jsonLine(summary) + ",\n  \"rows\": [");
    // A long table repeats the same strings, so their escaped forms are cached.
    QHash<QString, QString> quoted;
    const auto textOf = [&](const Json& value) -> QString {
        if (value.type() != Json::Type::String) {
            return value.isNull() ? QStringLiteral("null") : value.oneLine();
        }
        if (constexpr qsizetype mostKept = 10'000; quoted.size() > mostKept) {
            quoted.clear();
        }
        QString& known = quoted[value.toText()];
        if (known.isEmpty()) {
            known = jsonLine(value);
        }
        return known;
    };
    bool isFirst = true;
    table.writeRows(write, [&](const Table& part, int row) -> QString {
        QString line = isFirst ? "\n    {" : ",\n    {";
        isFirst = false;
        for (const Column& column : part.columns) {
            if (&column != &part.columns.front()) {
                line.append(u',');
            }
            line.append(textOf(column.key)).append(u':').append(textOf(jsonOf(column.at(row))));
        }
        return line + u'}';
    });
    Json notes = Json::array();
    for (const QString& note : table.outline.notes) {
        notes.append(note);
    }
    write(QString(isFirst ? "" : "\n  ") + "],\n  \"notes\": " + jsonLine(notes) + "\n}\n");
}

/// Makes one row for a table that has none. Its columns stay, empty, and the summary fills or follows them.
Table summaryAsRow(const Table& table) {
    Table row{table.name, table.title, 1};
    for (const Column& column : table.columns) {
        row.columns.push_back({column.key, column.title, column.unit, {Missing{}}, {}});
    }
    // In a table with columns, the verdict comes directly after them, as it does when there are rows.
    std::array groups{table.summary, verdictFields(table)};
    if (!table.columns.empty()) {
        std::swap(groups[0], groups[1]);
    }
    for (const std::vector<SummaryField>& fields : groups) {
        for (const SummaryField& field : fields) {
            const Column column{field.key, field.title, field.unit, {field.value}, {}};
            if (const auto same = std::ranges::find(row.columns, field.key, &Column::key);
                same != row.columns.end()) {
                *same = column;
            } else {
                row.columns.push_back(column);
            }
        }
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

void writeSeparated(const LongTable& table, OutputFormat output, DecimalMark mark, const TextSink& write) {
    QChar separator = u',';
    if (output == OutputFormat::Tsv) {
        separator = u'\t';
    } else if (mark == DecimalMark::Comma) {
        separator = u';';
    }
    const auto fieldsOf = [&](const Table& part, int row) {
        return acrossColumns(part, [&](const Column& column) { return fieldOf(column, row, separator, mark); });
    };
    const auto keysOf = [](const Table& part) {
        return acrossColumns(part, [](const Column& column) { return column.key; });
    };
    const auto line = [&](const QStringList& fields) -> QString { return fields.join(separator) + u'\n'; };
    const Table& outline = table.outline;
    if (outline.columns.empty() || (table.rowCount == 0 && !outline.verdictKeys.isEmpty())) {
        const Table summary = summaryAsRow(outline);
        write(line(keysOf(summary)) + line(fieldsOf(summary, 0)));
        return;
    }
    const Table verdict = summaryAsRow({outline.name, outline.title, 0, {}, verdictFields(outline)});
    const QStringList verdictTexts = fieldsOf(verdict, 0);
    write(line(keysOf(outline) + keysOf(verdict)));
    table.writeRows(write, [&](const Table& part, int row) { return line(fieldsOf(part, row) + verdictTexts); });
}

/// Returns, for each column, whether any of its rows is text. `alsoSee` gets each part, which saves a second pass.
std::vector<bool> textColumns(const LongTable& table, const std::function<void(const Table&)>& alsoSee = {}) {
    std::vector<bool> isText(table.outline.columns.size());
    table.forEachPart([&](const Table& part) {
        for (size_t index = 0; index < isText.size(); ++index) {
            isText[index] = isText[index] || part.columns[index].isText();
        }
        if (alsoSee) {
            alsoSee(part);
        }
    });
    return isText;
}

void writeText(const LongTable& table, const NumberFormat& format, const TextSink& write) {
    // One very long value should not push every row apart.
    constexpr qsizetype widestColumn = 64;
    const QStringList titles = headings(table.outline, oneLineText);
    QList<qsizetype> widths(titles.size());
    const auto measure = [&](const QStringList& line) {
        for (qsizetype index = 0; index < line.size(); ++index) {
            widths[index] = std::max(widths[index], line[index].size() > widestColumn ? 0 : line[index].size());
        }
    };
    measure(titles);
    const std::vector<bool> isText = textColumns(table, [&](const Table& part) {
        for (int row = 0; row < part.rowCount; ++row) {
            measure(shownRow(part, row, format, oneLineText));
        }
    });
    const auto aligned = [&](QStringList line) -> QString {
        for (qsizetype index = 0; index < line.size(); ++index) {
            line[index] = isText[static_cast<size_t>(index)] ? line[index].leftJustified(widths[index])
                                                             : line[index].rightJustified(widths[index]);
        }
        QString text = line.join("  ");
        while (text.endsWith(u' ')) {
            text.chop(1);
        }
        return text + u'\n';
    };
    if (!titles.isEmpty()) {
        write(aligned(titles));
        table.writeRows(
            write, [&](const Table& part, int row) { return aligned(shownRow(part, row, format, oneLineText)); });
    }
    write(footer(table.outline, format, oneLineText, {}));
}

void writeMarkdown(const LongTable& table, const NumberFormat& format, const TextSink& write) {
    const auto line = [](const QStringList& cells) -> QString { return "| " + cells.join(" | ") + " |\n"; };
    QStringList rules;
    for (const bool isText : textColumns(table)) {
        rules += isText ? "---" : "---:";
    }
    if (!rules.isEmpty()) {
        write(line(headings(table.outline, markdownText)) + line(rules));
    }
    table.writeRows(write,
                    [&](const Table& part, int row) { return line(shownRow(part, row, format, markdownText)); });
    write(footer(table.outline, format, markdownText, "- "));
}

} // namespace

QStringList outputFormatNames() {
    return {"text", "json", "csv", "tsv", "markdown", "wikitext"};
}

std::vector<SummaryField> verdictFields(const Table& table) {
    std::vector<SummaryField> fields;
    for (const QString& key : table.verdictKeys) {
        if (key == notesKey) {
            fields.push_back({key, {}, Label{table.notes.join(u' ')}});
        } else if (const auto field = std::ranges::find(table.summary, key, &SummaryField::key);
                   field != table.summary.end()) {
            fields.push_back({table.find(key) ? "summary_" + key : key, field->title, field->value, field->unit});
        }
    }
    return fields;
}

void writeLongTable(const LongTable& table, OutputFormat output, const NumberFormat& format,
                    const TextSink& write) {
    switch (output) {
    case OutputFormat::Json:
        writeJson(table, write);
        break;
    case OutputFormat::Csv:
    case OutputFormat::Tsv:
        writeSeparated(table, output, DecimalMark::Point, write);
        break;
    case OutputFormat::Markdown:
        writeMarkdown(table, format, write);
        break;
    case OutputFormat::Wikitext:
        writeWikitable(table, format.notation(), {}, write);
        break;
    case OutputFormat::Text:
        writeText(table, format, write);
        break;
    }
}

QString writeTable(const Table& table, OutputFormat output, const NumberFormat& format) {
    return collectText([&](const TextSink& write) { writeLongTable(inParts(table), output, format, write); });
}

QByteArray tableFile(const Table& table, OutputFormat output, const NumberFormat& format) {
    if (output != OutputFormat::Csv && output != OutputFormat::Tsv) {
        return writeTable(table, output, format).toUtf8();
    }
    // Without a byte-order mark, Excel reads UTF-8 as the system's old code page.
    return encodeText(collectText([&](const TextSink& write) {
                          writeSeparated(inParts(table), output, format.decimalMark(), write);
                      }),
                      {.hasByteOrderMark = true});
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
