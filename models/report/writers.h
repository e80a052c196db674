#pragma once

#include "models/report/long_table.h"

namespace tower {

enum class OutputFormat { Text, Json, Csv, Tsv, Markdown, Wikitext };

/// The names are in the enum's order.
QStringList outputFormatNames();

/// Returns a field for each of the table's verdict keys, named as in CSV: a key that a column has too gets
/// "summary_" in front.
std::vector<SummaryField> verdictFields(const Table& table);

/// JSON, CSV and TSV are for programs: field names and plain numbers. The rest use headings and the number format.
QString writeTable(const Table& table, OutputFormat output, const NumberFormat& format);

/// Works as writeTable, but writes a few rows at a time.
void writeLongTable(const LongTable& table, OutputFormat output, const NumberFormat& format, const TextSink& write);

/// Returns the contents of a file that the window exports. Unlike in writeTable, CSV and TSV take the separators of
/// a spreadsheet in the user's language.
QByteArray tableFile(const Table& table, OutputFormat output, const NumberFormat& format);

/// Returns tab-separated text, with the decimal mark that a spreadsheet in the user's language expects.
QString clipboardText(const Table& table, DecimalMark mark, bool withHeadings);

} // namespace tower
