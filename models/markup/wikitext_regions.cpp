#include "models/markup/wikitext_regions.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/markup/inline_markup.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace tower::markup {
namespace {

class RegionFinder {
public:
    explicit RegionFinder(const Document& document) : m_document(document), m_text(document.source) {}

    std::vector<Region> all() {
        for (qsizetype place = 0; place < m_text.size();) {
            Progress::checkCurrent();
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
            throw m_document.errorAt(Cause::BeyondLimit, place,
                                     WikiPaneText::tr("Templates and links are nested deeper than the limit of %1.")
                                         .arg(maxWikiNesting));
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
            throw m_document.errorAt(
                Cause::Syntax, place,
                WikiPaneText::tr("A comment opens here and is never closed, which hides the rest."));
        }
        return m_regions.emplace_back(Region{Kind::Hidden, place, closing + 3, {}}).end;
    }

    qsizetype afterTag(qsizetype place) {
        static const QHash<QString, Kind> kinds{
            {"nowiki", Kind::Literal},      {"pre", Kind::Preformatted},   {"syntaxhighlight", Kind::Preformatted},
            {"source", Kind::Preformatted}, {"math", Kind::Math},          {"ref", Kind::Footnote},
            {"gallery", Kind::Hidden},      {"includeonly", Kind::Hidden}, {"templatedata", Kind::Hidden}};
        const auto tag = leadingTag(m_text.sliced(place));
        if (!tag) {
            return place + 1;
        }
        const qsizetype inside = place + tag->length;
        // These tags only say what other pages may include, so they are dropped and their content stays.
        if (tag->name == u"noinclude" || tag->name == u"onlyinclude") {
            return m_regions.emplace_back(Region{Kind::Hidden, place, inside, {}}).end;
        }
        if (tag->closes || tag->isEmpty || !kinds.contains(tag->name) || m_unclosed.contains(tag->name) ||
            (tag->name == u"ref" && place < m_footnoteEnd)) {
            return place + 1;
        }
        if (const auto end = findEndTag(m_text, tag->name, inside)) {
            m_regions.push_back({kinds[tag->name], place, endOf(*end), {inside, end->start - inside}});
            // The footnote's content is searched too, and a <ref> inside it must not look for the same end again.
            m_footnoteEnd = kinds[tag->name] == Kind::Footnote ? end->start : m_footnoteEnd;
            return kinds[tag->name] == Kind::Footnote ? inside : m_regions.back().end;
        }
        if (tag->name == u"includeonly") {
            return m_regions.emplace_back(Region{Kind::Hidden, place, m_text.size(), {}}).end;
        }
        m_unclosed += tag->name;
        return place + 1;
    }

    const Document& m_document;
    QStringView m_text;
    std::vector<Region> m_regions;
    std::vector<Region> m_open;
    /// These tags have no end in the rest of the page. Without this set, each further opening would search for one
    /// again.
    QSet<QString> m_unclosed;
    qsizetype m_footnoteEnd = 0;
};

} // namespace

std::vector<Region> findRegions(const Document& document) {
    return RegionFinder(document).all();
}

} // namespace tower::markup
