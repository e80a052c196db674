#include "models/wiki/reading/regions.h"

#include "models/common/text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tower {
namespace {

class RegionFinder {
public:
    explicit RegionFinder(const Document& document) : m_document(document), m_text(document.text) {}

    std::vector<Region> all() {
        for (qsizetype place = 0; place < m_text.size();) {
            place = afterMarkupAt(place);
        }
        std::ranges::sort(m_regions, {}, &Region::start);
        return std::move(m_regions);
    }

private:
    using Kind = Region::Kind;

    qsizetype afterMarkupAt(qsizetype place) {
        const QChar letter = m_text[place];
        if (letter == u'<') {
            return m_text.mid(place).startsWith(u"<!--") ? afterComment(place) : afterTag(place);
        }
        if (letter == u'\n') {
            dropOpenLinks();
        }
        if (place + 1 == m_text.size() || m_text[place + 1] != letter || !QStringView(u"[]{}").contains(letter)) {
            return place + 1;
        }
        const Kind kind = letter == u'[' || letter == u']' ? Kind::Link : Kind::Template;
        if (letter == u'[' || letter == u'{') {
            open(kind, place);
        } else {
            close(kind, place);
        }
        return place + 2;
    }

    void dropOpenLinks() {
        while (!m_open.empty() && m_open.back().kind == Kind::Link) {
            m_open.pop_back();
        }
    }

    void open(Kind kind, qsizetype place) {
        if (m_open.size() == maxWikiNesting) {
            throw m_document.refusal(
                Cause::BeyondLimit, place,
                Text::tr("Templates and links are nested deeper than the limit of %1.").arg(maxWikiNesting));
        }
        m_open.push_back({kind, place, 0, {}});
    }

    void close(Kind kind, qsizetype place) {
        if (kind == Kind::Template) {
            dropOpenLinks();
        }
        if (!m_open.empty() && m_open.back().kind == kind) {
            const qsizetype start = m_open.back().start;
            m_regions.push_back({kind, start, place + 2, {start + 2, place - start - 2}});
            m_open.pop_back();
        }
    }

    qsizetype afterComment(qsizetype place) {
        const qsizetype closing = m_text.indexOf(u"-->", place + 4);
        if (closing < 0) {
            throw m_document.refusal(Cause::Syntax, place,
                                     Text::tr("A comment opens here and is never closed, which hides the rest."));
        }
        return m_regions.emplace_back(Region{Kind::Hidden, place, closing + 3, {}}).end;
    }

    qsizetype afterTag(qsizetype place) {
        static const QHash<QString, Kind> kinds{
            {"nowiki", Kind::Literal}, {"pre", Kind::Literal},       {"syntaxhighlight", Kind::Literal},
            {"source", Kind::Literal}, {"math", Kind::Math},         {"ref", Kind::Hidden},
            {"gallery", Kind::Hidden}, {"includeonly", Kind::Hidden}};
        const auto tag = tagAt(m_text, place);
        if (!tag) {
            return place + 1;
        }
        // These only say what other pages may borrow, so they count for as little as a comment.
        if (tag->name == u"noinclude" || tag->name == u"onlyinclude") {
            return m_regions.emplace_back(Region{Kind::Hidden, place, tag->end, {}}).end;
        }
        const bool isUnseen = hidesItsText(*tag, m_text.mid(place, tag->end - place));
        if (tag->closes || tag->isEmpty || !(isUnseen || kinds.contains(tag->name)) ||
            m_unclosed.contains(tag->name)) {
            return place + 1;
        }
        const QString closer = "</" + tag->name + u'>';
        if (const auto cellEnd = isUnseen ? cellEndBefore(closer, tag->end) : std::nullopt) {
            return m_regions.emplace_back(Region{Kind::Hidden, place, *cellEnd, {tag->end, *cellEnd - tag->end}})
                .end;
        }
        const qsizetype closing = m_text.indexOf(closer, tag->end, Qt::CaseInsensitive);
        if (closing < 0) {
            m_unclosed += tag->name;
            return place + 1;
        }
        m_regions.push_back(
            {kinds.value(tag->name, Kind::Hidden), place, closing + closer.size(), {tag->end, closing - tag->end}});
        return m_regions.back().end;
    }

    /// A struck-out figure is one that no longer holds.
    static bool hidesItsText(const Tag& tag, QStringView written) {
        static const QRegularExpression unseen(R"(display\s*:\s*none|class\s*=\s*["']?sortkey)",
                                               QRegularExpression::CaseInsensitiveOption);
        return tag.name == u"s" || tag.name == u"del" || tag.name == u"strike" ||
               (tag.name == u"span" && unseen.match(written.toString()).hasMatch());
    }

    /// A tag that is still open ends with its table cell, unless it stands around a whole table.
    std::optional<qsizetype> cellEndBefore(const QString& closer, qsizetype start) const {
        for (qsizetype place = start; place < m_text.size(); ++place) {
            const QStringView rest = m_text.mid(place);
            if (rest.startsWith(closer, Qt::CaseInsensitive) || rest.startsWith(u"{|")) {
                break;
            }
            if (rest.startsWith(u"||") || rest.startsWith(u"\n|") || rest.startsWith(u"\n!")) {
                return place;
            }
        }
        return std::nullopt;
    }

    const Document& m_document;
    QStringView m_text;
    std::vector<Region> m_regions;
    std::vector<Region> m_open;
    /// Remembered, or each further opening would search the rest of the page again.
    QSet<QString> m_unclosed;
};

} // namespace

std::optional<Tag> tagAt(QStringView text, qsizetype place) {
    constexpr qsizetype longestTag = 400;
    const QStringView rest = text.mid(place, longestTag);
    const qsizetype nameStart = rest.startsWith(u"</") ? 2 : 1;
    qsizetype nameEnd = nameStart;
    while (nameEnd < rest.size() && rest[nameEnd].isLetter()) {
        ++nameEnd;
    }
    if (nameEnd == nameStart || nameEnd == rest.size() || !QStringView(u" />").contains(rest[nameEnd])) {
        return std::nullopt;
    }
    const qsizetype closing = rest.indexOf(u'>');
    if (closing < 0 || rest.first(closing).lastIndexOf(u'<') > 0) {
        return std::nullopt;
    }
    return Tag{rest.mid(nameStart, nameEnd - nameStart).toString().toLower(), nameStart == 2,
               rest[closing - 1] == u'/', place + closing + 1};
}

std::vector<Region> findRegions(const Document& document) {
    return RegionFinder(document).all();
}

} // namespace tower
