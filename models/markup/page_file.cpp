#include "models/markup/page_file.h"

#include "models/common/text.h"
#include "models/markup/readers.h"

#include <QLocale>
#include <QXmlStreamReader>

#include <algorithm>
#include <span>

namespace tower::markup {
namespace {

class ExportReader {
public:
    ExportReader(QStringView text, const std::function<void(Revision&)>& take) : m_rest(text), m_take(take) {}

    std::vector<Revision> read() {
        while (!m_xml.atEnd() || feed()) {
            m_xml.readNext();

            if (m_xml.isStartElement()) {
                start();
            } else if (m_xml.isEndElement()) {
                end();
            } else if (m_xml.isCharacters()) {
                m_content += m_xml.text();
            }
        }
        if (m_xml.hasError()) {
            refuse(Cause::Syntax, m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                                      ? WikiPaneText::tr("The XML ends here, unfinished. Is the file cut off?")
                                      : WikiPaneText::tr("The XML is broken (%1)").arg(m_xml.errorString()));
        }
        return std::move(m_revisions);
    }

private:
    /// Gives the XML reader the next piece, since it copies what it is given. Returns false at the end or after an
    /// error.
    bool feed() {
        constexpr qsizetype piece = 65536;
        if (m_rest.isEmpty() ||
            (m_xml.hasError() && m_xml.error() != QXmlStreamReader::PrematureEndOfDocumentError)) {
            return false;
        }
        const qsizetype length =
            m_rest.size() <= piece ? m_rest.size() : piece + (m_rest[piece].isLowSurrogate() ? 1 : 0);
        m_xml.addData(m_rest.first(length).toUtf8());
        m_rest = m_rest.sliced(length);
        return true;
    }

    [[noreturn]] void refuse(Cause cause, const QString& message) const {
        throw InputError(cause, message).inLine(m_xml.lineNumber());
    }

    void start() {
        const QString name = m_xml.name().toString();
        if (m_path.isEmpty() && name != u"mediawiki") {
            refuse(Cause::Unsupported, WikiPaneText::tr("This XML is not a file from Special:Export."));
        }
        if (static_cast<size_t>(m_path.size()) == maxWikiNesting) {
            refuse(Cause::BeyondLimit,
                   WikiPaneText::tr("The XML is nested deeper than the limit of %1.").arg(maxWikiNesting));
        }
        if (name == u"text") {
            m_revision.isWithheld =
                m_xml.attributes().hasAttribute("deleted") || m_xml.attributes().value("bytes").toLongLong() > 0;
        }
        m_path += name;
        m_content.clear();
    }

    void end() {
        const QString name = m_path.takeLast();
        const QString parent = m_path.value(m_path.size() - 1);
        if (name == u"page") {
            endPage();
        } else if (name == u"revision") {
            if (m_revisions.size() == maxWikiRevisions) {
                refuse(Cause::BeyondLimit,
                       WikiPaneText::tr("There are more revisions than the limit of %1.").arg(maxWikiRevisions));
            }
            m_revision.page = m_title;
            m_revision.placeInFile = m_revisions.size();
            if (m_take) {
                m_take(m_revision);
            }
            m_revisions.push_back(std::move(m_revision));
            m_revision = {};
        } else if (name == u"title" && parent == u"page") {
            m_title = m_content.trimmed();
        } else if (parent == u"contributor" && (name == u"username" || name == u"ip")) {
            m_revision.editor = m_content.trimmed();
        } else if (parent == u"revision") {
            endRevisionField(name);
        }
    }

    void endRevisionField(const QString& name) {
        if (name == u"id") {
            m_revision.id = m_content.trimmed().toLongLong();
        } else if (name == u"timestamp") {
            m_revision.time = QDateTime::fromString(m_content.trimmed(), Qt::ISODate);
        } else if (name == u"comment") {
            m_revision.comment = m_content.simplified();
        } else if (name == u"text") {
            m_revision.text = std::move(m_content);
            m_content.clear();
            m_revision.text.replace("\r\n", "\n").replace(u'\r', u'\n');
            m_revision.isWithheld = m_revision.isWithheld && m_revision.text.isEmpty();
        }
    }

    void endPage() {
        const std::span page = std::span(m_revisions).subspan(m_pageStart);
        m_pageStart = m_revisions.size();
        for (Revision& revision : page) {
            revision.page = m_title;
        }
        std::stable_sort(page.begin(), page.end(), [](const Revision& left, const Revision& right) {
            return left.time == right.time ? left.id < right.id : left.time < right.time;
        });
        m_title.clear();
    }

    QStringView m_rest;
    const std::function<void(Revision&)>& m_take;
    QXmlStreamReader m_xml;
    QStringList m_path;
    QString m_content;
    QString m_title;
    Revision m_revision;
    std::vector<Revision> m_revisions;
    size_t m_pageStart = 0;
};

/// A DOCTYPE can declare entities, so it is refused before any XML reader sees it.
void refuseDocumentType(QStringView text) {
    const qsizetype type = text.indexOf(u"<!DOCTYPE");
    if (type >= 0) {
        throw InputError(Cause::Unsupported,
                         WikiPaneText::tr("A DOCTYPE is not accepted, since it can declare entities. "
                                          "Special:Export writes none."))
            .inLine(text.first(type).count(u'\n') + 1);
    }
}

/// A point or a comma between digits does not start another number.
void requireFewNumbers(QStringView text) {
    qsizetype numbers = 0;
    bool isInNumber = false;
    bool followsDigit = false;
    for (const QChar letter : text) {
        const bool isDigit = letter.isDigit();
        if (isDigit && !isInNumber && ++numbers > maxWikiNumbers) {
            throw InputError(Cause::BeyondLimit,
                             WikiPaneText::tr("There are more figures than the limit of %1.").arg(maxWikiNumbers));
        }
        isInNumber = isDigit || (followsDigit && (letter == u'.' || letter == u','));
        followsDigit = isDigit;
    }
}

} // namespace

bool isExport(QStringView text) {
    if (isWebPage(text)) {
        return false;
    }
    text = text.trimmed();
    for (qsizetype end = 0; end >= 0 && text.startsWith(u"<!--");) {
        end = text.indexOf(u"-->");
        text = text.mid(end + 3).trimmed();
    }
    return text.startsWith(u"<?xml") || text.startsWith(u"<mediawiki") || text.startsWith(u"<!DOCTYPE");
}

PageFile readPageFile(QByteArray bytes, const std::function<void(Revision&)>& take) {
    if (bytes.size() > maxWikiBytes) {
        throw InputError(Cause::BeyondLimit, WikiPaneText::tr("The text is larger than the limit of %1.")
                                                 .arg(QLocale().formattedDataSize(maxWikiBytes, 0)));
    }
    PageFile file;
    QString text = decodeText(bytes, &file.form);
    // An export can be large, so its bytes are freed before it is parsed.
    bytes.clear();
    if (text.contains(u'\0')) {
        throw InputError(Cause::Unsupported,
                         WikiPaneText::tr("This is not text. Unpack a compressed export first, and "
                                          "save a spreadsheet as CSV."));
    }
    if (!isExport(text)) {
        requirePageLength(text);
        file.revisions.push_back({std::move(text)});
        if (take) {
            take(file.revisions.front());
        }
        return file;
    }
    // The export's own lines are not those of any revision.
    file.form.mixedOriginal.clear();
    refuseDocumentType(text);
    requireFewNumbers(text);
    // XML allows nothing before its declaration, but a copied file often starts with a blank line.
    const qsizetype start = text.indexOf(u'<');
    if (QStringView(text).mid(start).startsWith(u"<?xml")) {
        if (const qsizetype end = text.indexOf(u"?>", start); end >= 0) {
            text.remove(start, end + 2 - start);
        }
    }
    return {ExportReader(text, take).read(), file.form};
}

} // namespace tower::markup
