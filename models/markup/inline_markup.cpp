#include "models/markup/inline_markup.h"

#include "models/markup/sort_keys.h"

#include <QHash>
#include <QRegularExpression>

#include <md4c-html.h>

#include <algorithm>

namespace tower::markup {
namespace {

/// Returns the letters of a named entity, or nothing for an unknown name. md4c has HTML's list of them, and offers
/// it only by rendering Markdown.
QString namedEntityText(const QString& name) {
    const QByteArray entity = '&' + name.toLatin1() + ';';
    QByteArray html;
    const auto collect = [](const char* text, MD_SIZE size, void* output) {
        static_cast<QByteArray*>(output)->append(text, size);
    };
    md_html(entity.constData(), static_cast<MD_SIZE>(entity.size()), collect, &html, 0, 0);
    const QString shown = QString::fromUtf8(html).remove("<p>").remove("</p>\n");
    static const QHash<QString, QString> escaped{{"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    return shown.contains(name + u';') && !escaped.contains(shown) ? QString() : escaped.value(shown, shown);
}

QString entityText(const QString& name) {
    if (!name.startsWith(u'#')) {
        const auto isNamePart = [](QChar letter) { return letter.unicode() < 0x80 && letter.isLetterOrNumber(); };
        return std::ranges::all_of(name, isNamePart) ? namedEntityText(name) : QString();
    }
    const bool isHex = name.startsWith("#x", Qt::CaseInsensitive);
    const char32_t code = isHex ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
    return code > 0 && code <= QChar::LastValidCodePoint ? QString::fromUcs4(&code, 1) : QString();
}

std::optional<Spelling> spellingOfLetters(QStringView text) {
    static constexpr QStringView superscriptDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    if (text[0].isSpace()) {
        return Spelling{QStringLiteral(" "), 1};
    }
    if (text[0].category() == QChar::Other_Format) {
        return Spelling{{}, 1};
    }
    if (text.startsWith(u"\x1B[")) {
        // A terminal's color code, such as ESC[31m, holds digits that no reader sees.
        static const QRegularExpression color(R"(^..[\d;]*m)");
        constexpr qsizetype longestColor = 40;
        if (const auto match = color.match(text.left(longestColor).toString()); match.hasMatch()) {
            return Spelling{{}, match.capturedLength()};
        }
    }
    // These are &sdot; and &lowast;, which become the common signs for a product.
    if (text[0] == u'⋅' || text[0] == u'∗') {
        return Spelling{text[0] == u'⋅' ? QStringLiteral("·") : QStringLiteral("*"), 1};
    }
    QString digits;
    while (digits.size() < text.size() && superscriptDigits.contains(text[digits.size()])) {
        digits += QString::number(superscriptDigits.indexOf(text[digits.size()]));
    }
    return digits.isEmpty() ? std::nullopt : std::optional(Spelling{"^(" + digits + u')', digits.size()});
}

/// Returns whether HTML or the wiki has this tag. Any other word in angle brackets is shown as it is.
bool isTagName(const QString& name) {
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        "[abipqsu]|abbr|aside|bd[io]|big|blockquote|body|[bh]r|caption|center|cite|code|col(group)?|data|d[dlt]|"
        "del|"
        "details|dfn|div|em|font|h[1-6]|head|html|img|ins|kbd|li|link|mark|meta|[ou]l|pre|r[bpt]|ruby|samp|script|"
        "section|small|span|strike|strong|style|su[bp]|summary|table|t(body|foot|head)|t[dhrt]|time|title|var|wbr|"
        "gallery|includeonly|math|noinclude|nowiki|onlyinclude|poem|ref(erences)?|source|syntaxhighlight|tabber|"
        "template(data|styles)?"));
    return known.match(name).hasMatch();
}

} // namespace

std::optional<Spelling> leadingSpelling(QStringView text) {
    constexpr qsizetype longestEntity = QStringView(u"&CounterClockwiseContourIntegral;").size();
    const qsizetype end = text[0] == u'&' ? text.left(longestEntity).indexOf(u';') : -1;
    const QString letter = end > 1 ? entityText(text.sliced(1, end - 1).toString()) : QString();
    if (letter.isEmpty()) {
        return spellingOfLetters(text);
    }
    return Spelling{spellingOfLetters(letter).value_or(Spelling{letter}).letters, end + 1};
}

void translateTex(const MappedText::Piece& tex, const std::function<void(const MappedText::Piece&)>& add) {
    static const QHash<QString, QString> spellings{
        {"\\cdot", "*"},   {"\\times", "*"}, {"\\lceil", "ceil("}, {"\\rceil", ")"},   {"\\lfloor", "floor("},
        {"\\rfloor", ")"}, {"\\min", "min"}, {"\\max", "max"},     {"\\sqrt", "sqrt"}, {"\\%", "%"},
        {"\\,", " "},      {"\\ ", " "},     {"\\;", " "},         {"{,}", ","},       {"}{", ")/("},
        {"{", "("},        {"}", ")"},       {"\\left", ""},       {"\\right", ""},    {"\\frac", ""},
        {"\\dfrac", ""},   {"\\tfrac", ""}};
    static const QRegularExpression command(
        R"(\\(?:text|mathrm|mathit|operatorname)\{([^{}]{0,60})\}|\\[a-z]+|\\.|\{,\}|\}\{|[{}])");
    qsizetype done = 0;
    for (const auto& match : command.globalMatch(tex.letters.toString())) {
        add(tex.mid(done, match.capturedStart() - done));
        const QString plain =
            match.hasCaptured(1) ? match.captured(1) : spellings.value(match.captured(), match.captured());
        add({plain, tex.mid(match.capturedStart(), match.capturedLength()).source, tex.textKind});
        done = match.capturedEnd();
    }
    add(tex.mid(done, tex.letters.size() - done));
}

std::optional<Tag> leadingTag(QStringView text) {
    constexpr qsizetype longestTag = 400;
    text = text.left(longestTag);
    const qsizetype nameStart = text.startsWith(u"</") ? 2 : 1;
    qsizetype nameEnd = nameStart;
    while (nameEnd < text.size() &&
           (text[nameEnd].isLetter() || (nameEnd > nameStart && text[nameEnd].isDigit()))) {
        ++nameEnd;
    }
    if (nameEnd == nameStart || nameEnd >= text.size() || !QStringView(u" \t\n/>").contains(text[nameEnd])) {
        return std::nullopt;
    }
    const qsizetype closing = text.indexOf(u'>');
    if (closing < 0 || text.first(closing).lastIndexOf(u'<') > 0) {
        return std::nullopt;
    }
    const QString name = text.sliced(nameStart, nameEnd - nameStart).toString().toLower();
    if (!isTagName(name)) {
        return std::nullopt;
    }
    return Tag{name, text.sliced(nameEnd, closing - nameEnd), nameStart == 2, text[closing - 1] == u'/',
               closing + 1};
}

std::optional<Span> findEndTag(QStringView text, QStringView name, qsizetype from) {
    for (qsizetype start = text.indexOf(u"</", from); start >= 0; start = text.indexOf(u"</", start + 2)) {
        if (!text.sliced(start + 2).startsWith(name, Qt::CaseInsensitive)) {
            continue;
        }
        qsizetype end = start + 2 + name.size();
        while (end < text.size() && text[end].isSpace()) {
            ++end;
        }
        if (text.sliced(end).startsWith(u'>')) {
            return Span{start, end + 1 - start};
        }
    }
    return std::nullopt;
}

Opening openingWith(Element element, Span source, QStringView attributes) {
    static const QRegularExpression relevant(
        R"((row|col)span\s*=\s*["']?\s*(\d{1,5})|display\s*:\s*none|visibility\s*:\s*hidden|\bsortkey\b)",
        QRegularExpression::CaseInsensitiveOption);
    Opening opening{element, source};
    if (!attributes.contains(u'=')) {
        return opening;
    }
    for (const auto& match : relevant.globalMatch(attributes.toString())) {
        if (match.hasCaptured(1)) {
            int& extent = match.captured(1).toLower() == u"row" ? opening.rows : opening.columns;
            extent = std::max(1, match.captured(2).toInt());
        } else {
            opening.isHidden = true;
        }
    }
    return opening;
}

void applyTag(DocumentBuilder& builder, const Tag& tag, Span source, bool isHidden) {
    using enum Element;
    // A struck-out figure is one that no longer holds, so it is set aside.
    static const QHash<QString, Element> elements{{"p", Paragraph},
                                                  {"div", Paragraph},
                                                  {"blockquote", Paragraph},
                                                  {"center", Paragraph},
                                                  {"h1", Heading},
                                                  {"h2", Heading},
                                                  {"h3", Heading},
                                                  {"h4", Heading},
                                                  {"h5", Heading},
                                                  {"h6", Heading},
                                                  {"ul", List},
                                                  {"ol", List},
                                                  {"dl", List},
                                                  {"li", Item},
                                                  {"dt", Item},
                                                  {"dd", Definition},
                                                  {"table", Table},
                                                  {"caption", Caption},
                                                  {"tr", Row},
                                                  {"td", Cell},
                                                  {"th", HeadCell},
                                                  {"br", Break},
                                                  {"hr", Break},
                                                  {"sup", Superscript},
                                                  {"s", Aside},
                                                  {"del", Aside},
                                                  {"strike", Aside},
                                                  {"aside", Aside},
                                                  {"sub", Subscript},
                                                  {"section", Paragraph},
                                                  {"article", Paragraph},
                                                  {"header", Paragraph},
                                                  {"footer", Paragraph},
                                                  {"summary", Paragraph},
                                                  {"figcaption", Aside}};
    // These have no end tag, so one that is hidden must not hide what follows.
    static const QStringList withoutContent{"img", "input", "link",   "meta", "wbr",
                                            "col", "area",  "source", "embed"};
    if (withoutContent.contains(tag.name)) {
        return;
    }
    const Element element = elements.value(tag.name, Inline);
    if (element != Break && tag.closes) {
        builder.close(element, source, tag.name);
    } else if (element == Break || !tag.isEmpty) {
        Opening opening = openingWith(element, source, tag.attributes);
        opening.level = element == Heading ? tag.name.back().digitValue() : 0;
        opening.isHidden |= isHidden || tag.name == u"style" || tag.name == u"script";
        opening.name = tag.name;
        builder.open(opening);
        const QStringView key = sortValueIn(tag.attributes);
        if (!key.isEmpty() && source.length == tag.length && element != Row && element != Table) {
            // The attributes end at the tag's last character.
            builder.addSortKey({endOf(source) - 1 - (tag.attributes.end() - key.begin()), key.size()});
        }
    }
}

} // namespace tower::markup
