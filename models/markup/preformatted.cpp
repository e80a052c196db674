#include "models/markup/preformatted.h"

#include "models/markup/aligned_tables.h"
#include "models/markup/inline_markup.h"

#include <algorithm>
#include <array>

namespace tower::markup {
namespace {

/// A table of pipes that line up is drawn for the reader. One whose pipes do not is Markdown's source.
bool holdsMarkdownTable(QStringView text) {
    QStringView above;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (markdownRuleColumns(line) > 1 && above.contains(u'|') &&
            line.lastIndexOf(u'|') != above.lastIndexOf(u'|')) {
            return true;
        }
        above = line;
    }
    return false;
}

} // namespace

qsizetype markdownRuleColumns(QStringView line) {
    line = line.trimmed();
    if (!line.contains(u'|')) {
        return 0;
    }
    line = line.sliced(line.startsWith(u'|') ? 1 : 0);
    line.chop(line.endsWith(u'|') ? 1 : 0);
    qsizetype columns = 0;
    for (QStringView cell : line.tokenize(u'|')) {
        cell = cell.trimmed();
        cell = cell.sliced(cell.startsWith(u':') ? 1 : 0);
        cell.chop(cell.endsWith(u':') ? 1 : 0);
        if (cell.isEmpty() || cell.count(u'-') != cell.size()) {
            return 0;
        }
        ++columns;
    }
    return columns;
}

TextKind kindOfVerbatim(QStringView text) {
    static constexpr std::array<QStringView, 11> signs{u"{|",  u"{{",     u"[[",  u"<table", u"<td",   u"&lt;table",
                                                       u"[td", u"\n|-\n", u"'''", u"&lt;td", u"[table"};
    // A single pipe that opens the text makes || a wikitable's row, and not the "or" of a program.
    const bool isWikiRow = text.trimmed().startsWith(u"| ") && text.contains(u" || ");
    const bool hasSign = std::ranges::any_of(signs, [&](QStringView sign) { return text.contains(sign); });
    return hasSign || isWikiRow || holdsMarkdownTable(text) ? TextKind::Quoted : TextKind::Literal;
}

void addPreformatted(DocumentBuilder& builder, const MappedText& text, Span part, QStringView language) {
    static const QStringList markupNames{"markdown", "md", "wiki", "wikitext", "mediawiki", "html", "bbcode"};
    const QStringView letters = QStringView(text.text()).sliced(part.start, part.length);
    // Chats name Markdown for its colors too, so the name alone does not make an aligned table source.
    const bool isNamedSource = markupNames.contains(language, Qt::CaseInsensitive) && letters.contains(u'|');
    const TextKind kind = isNamedSource ? TextKind::Quoted : kindOfVerbatim(letters);
    const auto sourceOf = [&](Span span) { return text.sourceOf({span.start, 0}); };
    const auto add = [&](Span span) {
        text.forEachPiece(
            span, [&](const MappedText::Piece& piece) { builder.add({piece.letters, piece.source, kind}); });
    };
    const auto addLine = [&](Span line) {
        if (line.start > part.start) {
            builder.open({Element::Break, sourceOf(line)});
        }
        add(line);
    };
    const std::vector<Span> lines = linesOf(text.text(), part);
    if (kind == TextKind::Quoted) {
        std::ranges::for_each(lines, addLine);
    } else {
        readAlignedLines(builder, text.text(), lines, {sourceOf, add, addLine});
    }
}

qsizetype addHtmlPre(DocumentBuilder& builder, QStringView source, qsizetype start) {
    const qsizetype end = findEndTag(source, u"pre", start).value_or(Span{source.size(), 0}).start;
    MappedText text;
    for (qsizetype place = start; place < end;) {
        const auto tag = source[place] == u'<' ? leadingTag(source.first(end).sliced(place)) : std::nullopt;
        if (!tag) {
            text.append({source.sliced(place, 1), {place, 1}});
        } else if (tag->name == u"br") {
            text.append({u"\n", {place, tag->length}});
        } else if (tag->name == u"sup") {
            text.append({tag->closes ? u")" : u"^(", {place, tag->length}});
        }
        place += tag ? tag->length : 1;
    }
    addPreformatted(builder, text, {0, text.size()});
    return end;
}

} // namespace tower::markup
