#include "models/markup/inline_markup.h"
#include "models/markup/markdown_input.h"
#include "models/markup/preformatted.h"
#include "models/markup/readers.h"

#include <md4c.h>

#include <exception>

namespace tower::markup {
namespace {

class MarkdownReader {
public:
    explicit MarkdownReader(Document& document)
        : m_source(document.source), m_prepared(preparedMarkdown(m_source)), m_bytes(bytesForMd4c(m_prepared)),
          m_builder(document) {}

    void read() {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_LATEXMATHSPANS |
                       MD_FLAG_PERMISSIVEATXHEADERS;
        parser.enter_block = &called<&MarkdownReader::enterBlock>;
        parser.leave_block = &called<&MarkdownReader::leaveBlock>;
        parser.enter_span = &called<&MarkdownReader::enterSpan>;
        parser.leave_span = &called<&MarkdownReader::leaveSpan>;
        parser.text = [](MD_TEXTTYPE type, const char* text, MD_SIZE size, void* self) {
            return guarded(self, [&](MarkdownReader& reader) { reader.addText(type, text, size); });
        };
        md_parse(m_bytes.constData(), static_cast<MD_SIZE>(m_bytes.size()), &parser, this);
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        m_builder.finish();
    }

private:
    /// Stores an exception for read() to rethrow, since none may unwind through md4c's C code.
    template <typename Action>
    static int guarded(void* self, const Action& action) {
        auto& reader = *static_cast<MarkdownReader*>(self);
        try {
            if (!reader.m_failure) {
                action(reader);
            }
        } catch (...) {
            reader.m_failure = std::current_exception();
        }
        return reader.m_failure ? -1 : 0;
    }

    template <auto Handler, typename Type>
    static int called(Type type, void* detail, void* self) {
        return guarded(self, [&](MarkdownReader& reader) { (reader.*Handler)(type, detail); });
    }

    static Element elementOf(MD_BLOCKTYPE type) {
        switch (type) {
        case MD_BLOCK_UL:
        case MD_BLOCK_OL:
            return Element::List;
        case MD_BLOCK_LI:
            return Element::Item;
        case MD_BLOCK_H:
            return Element::Heading;
        case MD_BLOCK_TABLE:
            return Element::Table;
        case MD_BLOCK_TR:
            return Element::Row;
        case MD_BLOCK_TH:
            return Element::HeadCell;
        case MD_BLOCK_TD:
            return Element::Cell;
        case MD_BLOCK_P:
        case MD_BLOCK_CODE:
        case MD_BLOCK_HTML:
            return Element::Paragraph;
        default:
            return Element::Inline;
        }
    }

    /// md4c gives no place for a block, so a table opens at the first pipe after what was read last.
    void enterBlock(MD_BLOCKTYPE type, void* detail) {
        m_isInHtmlBlock = type == MD_BLOCK_HTML;
        const qsizetype pipe = type == MD_BLOCK_TABLE ? m_source.indexOf(u'|', m_done) : -1;
        m_builder.open({elementOf(type), pipe < 0 ? Span{m_done, 0} : Span{pipe, 1},
                        type == MD_BLOCK_H ? static_cast<int>(static_cast<MD_BLOCK_H_DETAIL*>(detail)->level) : 0});
    }

    void leaveBlock(MD_BLOCKTYPE type, void* detail) {
        if (type == MD_BLOCK_CODE) {
            const MD_ATTRIBUTE& language = static_cast<MD_BLOCK_CODE_DETAIL*>(detail)->lang;
            addCode(QString::fromLatin1(language.text, language.size));
        }
        if (m_isInFootnote) {
            m_isInFootnote = false;
            m_builder.close(Element::Aside, {m_done, 0});
        }
        m_builder.close(elementOf(type), {m_done, 0});
    }

    void addCode(QStringView language = {}) {
        addPreformatted(m_builder, m_code, {0, m_code.size()}, language);
        m_code = {};
    }

    static Element elementOf(MD_SPANTYPE type) {
        return type == MD_SPAN_DEL || type == MD_SPAN_IMG ? Element::Aside : Element::Inline;
    }

    void enterSpan(MD_SPANTYPE type, void* /*detail*/) {
        if (isMultiplication(type)) {
            addSigns();
        }
        m_builder.open({.element = elementOf(type), .source = {m_done, 0}, .isHidden = type == MD_SPAN_IMG});
    }

    void leaveSpan(MD_SPANTYPE type, void* /*detail*/) {
        m_followsText = false;
        if (type == MD_SPAN_CODE) {
            addCode();
        }
        if (type == MD_SPAN_EM && m_isInProduct) {
            m_isInProduct = false;
            addSigns();
        }
        m_builder.close(elementOf(type), {m_done, 0});
    }

    /// To Markdown, the middle of 2*3*4 is emphasis. Its writer means a product, and no reader should see 234.
    bool isMultiplication(MD_SPANTYPE type) {
        const bool follows =
            m_followsText && (m_source[m_done - 1].isLetterOrNumber() || m_source[m_done - 1] == u')');
        m_isInProduct |= type == MD_SPAN_EM && follows && m_source.sliced(m_done).startsWith(u'*');
        return type == MD_SPAN_EM && m_isInProduct;
    }

    void addSigns() {
        if (m_source.sliced(m_done).startsWith(u'*')) {
            m_builder.addSource({m_done++, 1});
        }
    }

    void addText(MD_TEXTTYPE type, const char* text, MD_SIZE size) {
        // md4c passes the line breaks and spaces that it generates from outside our buffer.
        const std::less<> isBefore;
        if (!isBefore(text, m_bytes.constBegin()) && isBefore(text, m_bytes.constEnd())) {
            m_prepared.forEachPiece({text - m_bytes.constData(), size},
                                    [&](const MappedText::Piece& piece) { addPiece(type, piece); });
        } else if (type == MD_TEXT_CODE) {
            const QString spacing = QString::fromLatin1(text, size);
            m_code.append({spacing, {m_done, 0}});
        } else if (m_done < m_htmlDone) {
            return;
        } else if (*text == '\n') {
            m_builder.open({Element::Break, {m_done, 0}});
        } else {
            m_builder.add({u" ", {m_done, 0}});
        }
    }

    void addPiece(MD_TEXTTYPE type, const MappedText::Piece& piece) {
        if (piece.source.length == 0) {
            return;
        }
        m_done = endOf(piece.source);
        m_followsText = true;
        if (m_done <= m_htmlDone) {
            return;
        }
        if (type == MD_TEXT_CODE) {
            m_code.append(piece);
        } else if (piece.textKind == TextKind::Unseen) {
            // A footnote's mark is dropped, and its text is set aside.
            if (piece.letters.endsWith(u':')) {
                m_isInFootnote = true;
                m_builder.open({Element::Aside, piece.source});
            }
        } else if (type == MD_TEXT_HTML) {
            addHtml(piece.source);
        } else if (type == MD_TEXT_LATEXMATH) {
            translateTex({piece.letters, piece.source, TextKind::Math},
                         [&](const MappedText::Piece& part) { m_builder.add(part); });
        } else {
            m_builder.add(piece);
        }
    }

    /// md4c passes HTML a line at a time, and a tag or a comment may reach into the next line.
    void addHtml(Span span) {
        for (qsizetype place = std::max(span.start, m_htmlDone); place < endOf(span); m_htmlDone = place) {
            const QStringView rest = m_source.sliced(place);
            if (rest.startsWith(u"<!--")) {
                const qsizetype end = rest.indexOf(u"-->");
                place += end < 0 ? rest.size() : end + 3;
            } else if (const auto tag = rest[0] == u'<' ? leadingTag(rest) : std::nullopt) {
                applyTag(m_builder, *tag, {place, tag->length});
                place += tag->length;
                if (m_isInHtmlBlock && tag->name == u"pre" && !tag->closes) {
                    place = addHtmlPre(m_builder, m_source, place);
                }
            } else {
                const QStringView line = rest.first(endOf(span) - place);
                const qsizetype length = line.left(line.indexOf(u'<', 1)).size();
                m_builder.addSource({place, length});
                place += length;
            }
        }
    }

    QStringView m_source;
    MappedText m_prepared;
    QByteArray m_bytes;
    /// This collects a code block or span, which can be judged only as a whole.
    MappedText m_code;
    DocumentBuilder m_builder;
    qsizetype m_done = 0;
    qsizetype m_htmlDone = 0;
    /// After the end of a span, the signs at m_done are its closing ones.
    bool m_followsText = false;
    bool m_isInProduct = false;
    bool m_isInFootnote = false;
    bool m_isInHtmlBlock = false;
    std::exception_ptr m_failure;
};

} // namespace

Document readMarkdown(const QString& text) {
    Document document(text, Markup::Markdown);
    MarkdownReader(document).read();
    return document;
}

} // namespace tower::markup
