// This reads a web page as a browser saves it. It needs no tree, since the DocumentBuilder accepts unbalanced tags.
// A DOCTYPE is skipped like a comment, so an entity that it declares is never expanded.
#include "models/markup/inline_markup.h"
#include "models/markup/preformatted.h"
#include "models/markup/readers.h"

#include <QRegularExpression>

namespace tower::markup {
namespace {

class HtmlReader {
public:
    explicit HtmlReader(Document& document) : m_source(document.source), m_builder(document) {}

    void read() {
        for (qsizetype place = 0; place < m_source.size();) {
            place = m_source[place] == u'<' ? afterMarkup(place) : afterText(place);
        }
        m_builder.finish();
    }

private:
    qsizetype after(QStringView mark, qsizetype start) const {
        const qsizetype found = m_source.indexOf(mark, start);
        return found < 0 ? m_source.size() : found + mark.size();
    }

    qsizetype afterText(qsizetype start) {
        const qsizetype next = m_source.indexOf(u'<', start + 1);
        const Span text{start, (next < 0 ? m_source.size() : next) - start};
        m_builder.addSource(text,
                            m_isInCode ? kindOfVerbatim(m_source.sliced(start, text.length)) : TextKind::Plain);
        return endOf(text);
    }

    /// Returns the place of the > that ends a tag. One inside an attribute's quotes does not.
    qsizetype tagEnd(qsizetype place) const {
        bool followsEquals = false;
        while (place < m_source.size() && m_source[place] != u'>') {
            const QChar letter = m_source[place];
            const bool isQuote = followsEquals && (letter == u'"' || letter == u'\'');
            place = isQuote ? after(m_source.sliced(place, 1), place + 1) : place + 1;
            followsEquals = letter == u'=' || (followsEquals && letter.isSpace());
        }
        return place;
    }

    qsizetype afterMarkup(qsizetype start) {
        const QStringView rest = m_source.sliced(start);
        if (rest.startsWith(u"<!") || rest.startsWith(u"<?")) {
            return after(rest.startsWith(u"<!--") ? u"-->" : u">", start + 2);
        }
        const bool closes = rest.startsWith(u"</");
        const qsizetype name = start + (closes ? 2 : 1);
        if (name == m_source.size() || !m_source[name].isLetter()) {
            return afterText(start);
        }
        const qsizetype end = tagEnd(name);
        if (end == m_source.size()) {
            return end;
        }
        qsizetype nameEnd = name;
        while (m_source[nameEnd].isLetterOrNumber() || m_source[nameEnd] == u'-') {
            ++nameEnd;
        }
        const Tag tag{m_source.sliced(name, nameEnd - name).toString().toLower(),
                      m_source.sliced(nameEnd, end - nameEnd), closes, m_source[end - 1] == u'/', end + 1 - start};
        return afterTag(tag, {start, tag.length});
    }

    /// Besides the attribute "hidden", these are MediaWiki's classes for footnote marks, edit links and contents.
    static bool isLeftOut(const Tag& tag) {
        static const QRegularExpression leftOut(
            R"(^(?:[^"']|"[^"]*+"|'[^']*+')*?\s(?:hidden(?![\w-])|class=["'](?:[^"']* )?)"
            R"((?:reference|mw-editsection|mw-cite-backlink|toc)["' ]))");
        return tag.attributes.size() > 1 && leftOut.match(tag.attributes.toString()).hasMatch();
    }

    qsizetype afterTag(const Tag& tag, Span source) {
        static const QStringList unshown{"script", "style", "template", "noscript", "textarea", "svg", "select"};
        const bool opens = !tag.closes && !tag.isEmpty;
        if (opens && (unshown.contains(tag.name) || tag.name == u"title")) {
            const Span end = findEndTag(m_source, tag.name, endOf(source)).value_or(Span{m_source.size(), 0});
            if (tag.name == u"title") {
                m_builder.open({Element::Heading, source, 1});
                m_builder.addSource({endOf(source), end.start - endOf(source)}, TextKind::Unseen);
                m_builder.close(Element::Heading, end);
            }
            return endOf(end);
        }
        if (tag.name == u"code") {
            m_isInCode = opens;
        }
        applyTag(m_builder, tag, source, tag.name == u"nav" || isLeftOut(tag));
        return opens && tag.name == u"pre" ? addHtmlPre(m_builder, m_source, endOf(source)) : endOf(source);
    }

    QStringView m_source;
    DocumentBuilder m_builder;
    bool m_isInCode = false;
};

} // namespace

bool isWebPage(QStringView text) {
    // Browsers put a comment first that says where the page was saved from, and XHTML has an XML declaration.
    text = text.trimmed();
    while (text.startsWith(u"<!--") || text.startsWith(u"<?xml")) {
        const QStringView closing = text[1] == u'!' ? u"-->" : u"?>";
        const qsizetype end = text.indexOf(closing);
        text = end < 0 ? QStringView() : text.sliced(end + closing.size()).trimmed();
    }
    static const QRegularExpression start(R"(^<(?:!doctype\s+)?html[\s>])",
                                          QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestStart = 80;
    return start.match(text.left(longestStart).toString()).hasMatch();
}

Document readHtml(const QString& text) {
    Document document(text, Markup::Html);
    HtmlReader(document).read();
    return document;
}

} // namespace tower::markup
