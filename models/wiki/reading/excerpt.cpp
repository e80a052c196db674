#include "models/wiki/reading/excerpt.h"

#include "models/wiki/reading/expr_function.h"
#include "models/wiki/reading/regions.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tower {

class ExcerptBuilder {
public:
    ExcerptBuilder(const Document& document, Excerpt& excerpt) : m_document(document), m_excerpt(excerpt) {}

    void build(Span source) {
        add(source, Region::Kind::Template);
        // A template is mostly an icon or a note. Standing alone, it holds the cell's content.
        if (m_excerpt.m_text.trimmed().isEmpty() && m_metTemplate) {
            m_opensTemplates = true;
            add(source, Region::Kind::Template);
        }
        // Not blank, then, but nothing that we can read.
        if (m_excerpt.m_text.trimmed().isEmpty() && m_metTemplate) {
            put(unknownText, source.start, source.start + source.length);
        }
    }

private:
    using Kind = Region::Kind;

    void put(QStringView letters, qsizetype start, qsizetype end) {
        QString& text = m_excerpt.m_text;
        for (const QChar letter : letters) {
            const bool skipped =
                letter.isSpace() ? text.isEmpty() || text.back() == u' ' : letter.category() == QChar::Other_Format;
            if (!skipped) {
                text += letter.isSpace() ? QChar(u' ') : letter;
                m_excerpt.m_origins.push_back({static_cast<int>(start), static_cast<int>(end)});
            }
        }
    }

    void add(Span source, Kind within) {
        const QStringView text = QStringView(m_document.text).first(source.start + source.length);
        for (qsizetype place = source.start; place < text.size();) {
            std::optional<qsizetype> next = afterCharacterCode(text, place);
            if (!next && within != Kind::Literal) {
                next = within == Kind::Math ? afterTex(text, place) : afterMarkup(text, place);
            }
            if (!next) {
                put(text.mid(place, 1), place, place + 1);
            }
            place = next.value_or(place + 1);
        }
    }

    std::optional<qsizetype> afterCharacterCode(QStringView text, qsizetype place) {
        static constexpr QStringView raisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
        if (text[place].unicode() >= u'²' && raisedDigits.contains(text[place])) {
            QString digits;
            const qsizetype start = place;
            for (; place < text.size() && raisedDigits.contains(text[place]); ++place) {
                digits += QString::number(raisedDigits.indexOf(text[place]));
            }
            put(QString("^(" + digits + u')'), start, place);
            return place;
        }
        constexpr qsizetype longestEntity = 10;
        const qsizetype length = text[place] == u'&' ? text.mid(place, longestEntity).indexOf(u';') : -1;
        const QString letter = length > 1 ? entity(text.mid(place + 1, length - 1).toString()) : QString();
        if (letter.isEmpty()) {
            return std::nullopt;
        }
        put(letter, place, place + length + 1);
        return place + length + 1;
    }

    static QString entity(const QString& name) {
        static const QHash<QString, QString> named{
            {"amp", "&"},    {"lt", "<"},      {"gt", ">"},      {"quot", "\""},   {"apos", "'"},   {"nbsp", " "},
            {"thinsp", " "}, {"ensp", " "},    {"emsp", " "},    {"times", "×"},   {"middot", "·"}, {"sdot", "·"},
            {"divide", "÷"}, {"minus", "−"},   {"ndash", "–"},   {"mdash", "—"},   {"infin", "∞"},  {"asymp", "≈"},
            {"le", "≤"},     {"ge", "≥"},      {"rsquo", "’"},   {"lsquo", "‘"},   {"plus", "+"},   {"ast", "*"},
            {"lowast", "*"}, {"sup2", "^(2)"}, {"sup3", "^(3)"}, {"shy", "\u00AD"}};
        if (!name.startsWith(u'#')) {
            return named.value(name);
        }
        const bool isHex = name.startsWith("#x", Qt::CaseInsensitive);
        const char32_t code = isHex ? name.mid(2).toUInt(nullptr, 16) : name.mid(1).toUInt();
        return code > 0 && code <= QChar::LastValidCodePoint ? QString::fromUcs4(&code, 1) : QString();
    }

    std::optional<qsizetype> afterTex(QStringView text, qsizetype place) {
        static constexpr std::array<std::pair<QStringView, QStringView>, 13> spellings{{{u"\\cdot", u"*"},
                                                                                        {u"\\times", u"*"},
                                                                                        {u"\\left", u""},
                                                                                        {u"\\right", u""},
                                                                                        {u"\\text", u""},
                                                                                        {u"\\mathrm", u""},
                                                                                        {u"\\lceil", u"ceil("},
                                                                                        {u"\\rceil", u")"},
                                                                                        {u"\\lfloor", u"floor("},
                                                                                        {u"\\rfloor", u")"},
                                                                                        {u"\\min", u"min"},
                                                                                        {u"{", u"("},
                                                                                        {u"}", u")"}}};
        for (const auto& [tex, plain] : spellings) {
            if (text.mid(place).startsWith(tex)) {
                put(plain, place, place + tex.size());
                return place + tex.size();
            }
        }
        return std::nullopt;
    }

    std::optional<qsizetype> afterMarkup(QStringView text, qsizetype place) {
        const QChar letter = text[place];
        if (letter == u'\'' && text.mid(place).startsWith(u"''")) {
            while (text.mid(place).startsWith(u'\'')) {
                ++place;
            }
            return place;
        }
        if (letter != u'<' && letter != u'[' && letter != u'{') {
            return std::nullopt;
        }
        if (const Region* region = m_document.regionAt(place)) {
            addRegion(*region);
            return region->end;
        }
        return letter == u'[' ? afterWebLink(text, place) : letter == u'<' ? afterTag(text, place) : std::nullopt;
    }

    std::optional<qsizetype> afterWebLink(QStringView text, qsizetype place) {
        constexpr qsizetype longestLink = 600;
        const QStringView link = text.mid(place, longestLink);
        const qsizetype closing = link.startsWith(u"[http") ? link.indexOf(u']') : -1;
        if (closing < 0) {
            return std::nullopt;
        }
        if (const qsizetype space = link.first(closing).indexOf(u' '); space > 0) {
            add({place + space + 1, closing - space - 1}, Kind::Literal);
        }
        return place + closing + 1;
    }

    std::optional<qsizetype> afterTag(QStringView text, qsizetype place) {
        const auto tag = tagAt(text, place);
        if (!tag) {
            return std::nullopt;
        }
        if (tag->name == u"sup") {
            put(tag->closes ? u")" : u"^(", place, tag->end);
        } else if (tag->name == u"br") {
            put(u" ", place, tag->end);
        }
        return tag->end;
    }

    void addRegion(const Region& region) {
        if (region.kind == Kind::Link) {
            static const QRegularExpression picture(R"(^\s*(file|image|category)\s*:)",
                                                    QRegularExpression::CaseInsensitiveOption);
            const std::vector<Span> parts = m_document.partsOf(region);
            if (!picture.match(m_document.at(parts.front()).toString()).hasMatch()) {
                add(parts.back(), Kind::Link);
            }
        } else if (region.kind == Kind::Template) {
            addTemplate(region);
        } else if (region.kind != Kind::Hidden) {
            add(region.inside, region.kind);
        }
    }

    /// We cannot expand a template, but a few are known to show their argument.
    void addTemplate(const Region& region) {
        std::vector<Span> parts = m_document.partsOf(region);
        const Span head = parts.front();
        const QString name = m_document.at(head).trimmed().toString().toLower();
        // These are sort keys, which nobody sees.
        if (QStringList{"hs", "hid", "ntsh", "hidden sort key"}.contains(name)) {
            return;
        }
        m_metTemplate = true;
        const qsizetype nameLength = m_document.at(head).indexOf(u':') + 1;
        const Span argument{head.start + nameLength, head.length - nameLength};
        if (name.startsWith("formatnum:")) {
            add(argument, Kind::Template);
            return;
        }
        if (name.startsWith(u'#')) {
            const auto shown = name.startsWith("#expr:") ? renderedExpr(m_document.at(argument)) : std::nullopt;
            put(shown.value_or(unknownText.toString()), region.start, region.end);
            return;
        }

        parts.erase(parts.begin());
        std::erase_if(parts, [&](Span part) { return m_document.at(part).contains(u'='); });
        if (parts.empty()) {
            return;
        }
        if (name == u"sup") {
            put(u"^(", region.start, parts.front().start);
            add(parts.front(), Kind::Template);
            put(u")", parts.front().start + parts.front().length, region.end);
        } else if (QStringList{"nowrap", "code", "tt", "abbr", "tooltip", "nts"}.contains(name)) {
            add(parts.front(), Kind::Template);
        } else if (name == u"sort") {
            add(parts.back(), Kind::Template);
        } else if (name == u"color" || m_opensTemplates) {
            const auto figure = std::ranges::find_if(parts, [&](Span part) {
                const QStringView argument = m_document.at(part).trimmed();
                return !argument.isEmpty() && argument[0].isDigit() && !argument.endsWith(u"px");
            });
            add(figure == parts.end() ? parts.back() : *figure, Kind::Template);
        }
    }

    const Document& m_document;
    Excerpt& m_excerpt;
    bool m_metTemplate = false;
    bool m_opensTemplates = false;
};

Excerpt::Excerpt(const Document& document, Span source) : m_place(source.start) {
    ExcerptBuilder(document, *this).build(source);
    if (m_text.endsWith(u' ')) {
        m_text.chop(1);
        m_origins.pop_back();
    }
}

Excerpt Excerpt::mid(qsizetype start, qsizetype length) const {
    const QStringView kept = QStringView(m_text).mid(start, length).trimmed();
    Excerpt part;
    part.m_place = source().start;
    if (!kept.isEmpty()) {
        const auto first = m_origins.begin() + (kept.data() - m_text.constData());
        part.m_text = kept.toString();
        part.m_origins.assign(first, first + kept.size());
    }
    return part;
}

Span Excerpt::source() const {
    return isEmpty() ? Span{m_place, 0}
                     : Span{m_origins.front().start, m_origins.back().end - m_origins.front().start};
}

Correction Excerpt::replacedBy(const Document& document, const QString& replacement) const {
    QString before;
    QString after;
    for (size_t index = 1; index < m_origins.size(); ++index) {
        const int start = m_origins[index - 1].end;
        const QStringView markup = document.at({start, std::max(0, m_origins[index].start - start)}).trimmed();
        const bool closes = markup.startsWith(u"</") || markup.startsWith(u"]]") || markup.startsWith(u"}}");
        (closes || !after.isEmpty() ? after : before) += markup;
    }
    return {source(), before + replacement + after};
}

} // namespace tower
