#include "models/markup/inline_markup.h"

#include <QHash>
#include <QRegularExpression>

#include <array>

namespace tower::markup {
namespace {

QString entityText(const QString& name) {
    static const QHash<QString, QString> named{
        {"amp", "&"},    {"lt", "<"},    {"gt", ">"},    {"quot", "\""},    {"apos", "'"},   {"nbsp", " "},
        {"thinsp", " "}, {"ensp", " "},  {"emsp", " "},  {"times", "×"},    {"middot", "·"}, {"sdot", "·"},
        {"divide", "÷"}, {"minus", "−"}, {"ndash", "–"}, {"mdash", "—"},    {"infin", "∞"},  {"asymp", "≈"},
        {"le", "≤"},     {"ge", "≥"},    {"rsquo", "’"}, {"lsquo", "‘"},    {"plus", "+"},   {"ast", "*"},
        {"lowast", "*"}, {"sup2", "²"},  {"sup3", "³"},  {"shy", "\u00AD"}, {"rarr", "→"},   {"auml", "ä"},
        {"ouml", "ö"},   {"uuml", "ü"},  {"szlig", "ß"}};
    if (!name.startsWith(u'#')) {
        return named.value(name);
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
    constexpr qsizetype longestEntity = 10;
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
    if (nameEnd == nameStart || nameEnd >= text.size() || !QStringView(u" \n/>").contains(text[nameEnd])) {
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

void applyTag(DocumentBuilder& builder, const Tag& tag, Span source) {
    using enum Element;
    // A struck-out figure is one that no longer holds, so it is set aside.
    static const QHash<QString, Element> elements{
        {"p", Paragraph},      {"div", Paragraph}, {"blockquote", Paragraph},
        {"center", Paragraph}, {"h1", Heading},    {"h2", Heading},
        {"h3", Heading},       {"h4", Heading},    {"h5", Heading},
        {"h6", Heading},       {"ul", List},       {"ol", List},
        {"dl", List},          {"li", Item},       {"dt", Item},
        {"dd", Definition},    {"table", Table},   {"caption", Caption},
        {"tr", Row},           {"td", Cell},       {"th", HeadCell},
        {"br", Break},         {"hr", Break},      {"sup", Superscript},
        {"s", Aside},          {"del", Aside},     {"strike", Aside},
        {"aside", Aside}};
    const Element element = elements.value(tag.name, Inline);
    if (element != Break && tag.closes) {
        builder.close(element, source, tag.name);
    } else if (element == Break || !tag.isEmpty) {
        Opening opening = openingWith(element, source, tag.attributes);
        opening.level = element == Heading ? tag.name.back().digitValue() : 0;
        opening.isHidden |= tag.name == u"style" || tag.name == u"script";
        opening.name = tag.name;
        builder.open(opening);
    }
}

} // namespace tower::markup
