#include "models/common/separated_text.h"
#include "models/markup/aligned_tables.h"
#include "models/markup/readers.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::markup {
namespace {

/// A browser copies a list item with its bullet, or only indented.
void readPlainLine(DocumentBuilder& builder, QStringView text, Span line) {
    static const QRegularExpression bullet(R"(^( *)(?:([-*•◦▪‣·]+|#+) +|([*•]+)(?=\p{L}))?)");
    constexpr qsizetype longestBullet = 40;
    const auto match = bullet.match(text.sliced(line.start, std::min(line.length, longestBullet)).toString());
    const auto depth =
        static_cast<int>(match.capturedLength(1) / 2 + match.capturedLength(2) + match.capturedLength(3));
    if (text.sliced(line.start, line.length).trimmed().isEmpty()) {
        builder.close(Element::Paragraph);
        return;
    }
    builder.open({depth > 0 ? Element::Item : Element::Break, {line.start, 0}, depth});
    builder.addSource({line.start + match.capturedLength(), line.length - match.capturedLength()},
                      TextKind::Literal);
    if (depth > 0) {
        builder.close(Element::Item);
    }
}

void readPlainCell(DocumentBuilder& builder, QStringView text, Span field, bool followsGap) {
    builder.open({followsGap ? Element::HeadCell : Element::Cell, {field.start, 0}});
    builder.add({text.sliced(field.start, field.length), field, TextKind::Literal});
}

} // namespace

Document readPlainText(const QString& text, QChar separator) {
    Document document(text, Markup::PlainText);
    document.separator = separator;
    DocumentBuilder builder(document);
    const auto isBlank = [&](Span field) {
        return QStringView(text).sliced(field.start, field.length).trimmed().isEmpty();
    };
    const auto isRule = [&](Span field) {
        return std::ranges::all_of(QStringView(text).sliced(field.start, field.length),
                                   [](QChar letter) { return letter == u'-' || letter == u':'; });
    };
    std::vector<Span> lines;
    const auto readLines = [&] {
        readAlignedLines(builder, text, lines,
                         {[](Span span) { return span; },
                          [&](Span cell) { builder.addSource(cell, TextKind::Literal); },
                          [&](Span line) { readPlainLine(builder, text, line); }});
        lines.clear();
    };
    bool followsGap = true;
    for (const SeparatedRow& row : readSeparated(text, separator, maxWikiCells)) {
        const bool isGap = std::ranges::all_of(row.fields, isBlank);
        if (!isGap && row.fields.size() > 1 && std::ranges::all_of(row.fields, isRule)) {
            continue;
        }
        if (isGap && builder.openTables() > 0) {
            followsGap = true;
        } else if (row.fields.size() == 1 &&
                   (separator == u'\t' || QStringView(text).sliced(row.fields.front().start).startsWith(u"```") ||
                    builder.openTables() == 0)) {
            builder.close(Element::Table);
            lines.push_back(row.fields.front());
        } else {
            if (builder.openTables() == 0) {
                readLines();
                builder.open({Element::Table, row.fields.front()});
            }
            builder.open({Element::Row});
            for (const Span field : row.fields) {
                readPlainCell(builder, text, field, followsGap);
            }
            followsGap = false;
        }
    }
    builder.close(Element::Table);
    readLines();
    builder.finish();
    return document;
}

} // namespace tower::markup
