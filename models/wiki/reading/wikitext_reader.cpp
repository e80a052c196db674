#include "models/common/text.h"
#include "models/wiki/reading/regions.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower {
namespace {

/// The text with every region blanked out, so that the pipes and line ends that are left belong to tables.
QString skeletonOf(const Document& document) {
    QString skeleton = document.text;
    qsizetype done = 0;
    for (const Region& region : document.regions) {
        const bool isComment = region.kind == Region::Kind::Hidden && region.inside.start == 0;
        for (done = std::max(done, region.start); done < region.end; ++done) {
            skeleton[done] = isComment ? u' ' : u'_';
        }
    }
    return skeleton;
}

struct OpenCell {
    Span span;
    int rows = 1;
    int columns = 1;
};

struct OpenTable {
    PageTable grid;
    std::vector<OpenCell> row = {};
    /// By column, the cells that reach down from the rows above.
    std::vector<OpenCell> hanging = {};
    /// Whether a plain line belongs to the last cell.
    bool continues = false;
};

class WikitextReader {
public:
    explicit WikitextReader(Document& document) : m_document(document), m_skeleton(skeletonOf(document)) {}

    void read() {
        for (const QStringView line : QStringView(m_skeleton).tokenize(u'\n', Qt::SkipEmptyParts)) {
            readLine(line);
        }
        if (!m_open.empty()) {
            throw m_document.refusal(
                Cause::Syntax, m_open.back().grid.opening.start,
                Text::tr("A table opens here and is never closed with |}. Is the text cut off?"));
        }
    }

private:
    Span spanOf(QStringView part) const { return {part.data() - m_skeleton.constData(), part.size()}; }

    void readLine(QStringView line) {
        const QStringView content = line.trimmed();
        QStringView indented = content;
        while (indented.startsWith(u':')) {
            indented = indented.mid(1).trimmed();
        }
        if (indented.startsWith(u"{|")) {
            openTable(indented);
        } else if (m_open.empty()) {
            readProse(line);
        } else if (content.startsWith(u"|}") || isClosingTemplate(content)) {
            endRow();
            m_document.tables.push_back(std::move(m_open.back().grid));
            m_open.pop_back();
            if (m_open.empty() && content.startsWith(u'|')) {
                readProse(content.mid(2));
            }
        } else if (content.startsWith(u"|-")) {
            endRow();
        } else if (content.startsWith(u"|+")) {
            m_open.back().grid.caption = m_open.back().grid.titles.emplace_back(cellOf(content.mid(2)).span);
            m_open.back().continues = false;
        } else if (content.startsWith(u'|') || content.startsWith(u'!')) {
            readCells(content);
        } else if (m_open.back().continues) {
            Span& cell = m_open.back().row.back().span;
            cell.length = spanOf(line).start + line.size() - cell.start;
        }
    }

    bool isClosingTemplate(QStringView content) const {
        static const QRegularExpression closing(R"(^\{\{\s*(?:!\)|(?:[\w ]+[ -])?(?:end|bottom|footer))\s*\}\}$)",
                                                QRegularExpression::CaseInsensitiveOption);
        return content.startsWith(u'_') && closing.match(m_document.at(spanOf(content)).toString()).hasMatch();
    }

    void readProse(QStringView line) {
        if (line.startsWith(u'=')) {
            m_section = spanOf(line);
            m_document.addHeading(
                m_section,
                static_cast<int>(std::ranges::find_if(line, [](QChar letter) { return letter != u'='; }) -
                                 line.begin()));
        }
        if (!line.trimmed().isEmpty()) {
            m_document.prose.push_back(spanOf(line));
            m_lastProse = spanOf(line);
        }
    }

    void openTable(QStringView opening) {
        if (m_open.size() == maxWikiNesting) {
            throw m_document.refusal(
                Cause::BeyondLimit, spanOf(opening).start,
                Text::tr("Tables are nested deeper than the limit of %1.").arg(maxWikiNesting));
        }
        if (!m_open.empty()) {
            m_open.back().continues = false;
        }
        // A short line just above a table serves as its title.
        constexpr qsizetype longestTitle = 100;
        const auto asTitle = [](Span line) { return line.length <= longestTitle ? line : Span(); };
        m_open.push_back({{spanOf(opening), {asTitle(m_section), asTitle(std::exchange(m_lastProse, {}))}}});
    }

    OpenCell cellOf(QStringView written) const {
        const qsizetype pipe = written.indexOf(u'|');
        OpenCell cell{spanOf(written.mid(pipe + 1))};
        if (pipe > 0) {
            static const QRegularExpression reach(R"((row|col)span\s*=\s*["']?\s*(\d{1,5}))",
                                                  QRegularExpression::CaseInsensitiveOption);
            for (const auto& match : reach.globalMatch(written.first(pipe).toString())) {
                (match.captured(1).toLower() == u"row" ? cell.rows : cell.columns) =
                    std::max(1, match.captured(2).toInt());
            }
        }
        return cell;
    }

    void readCells(QStringView line) {
        OpenTable& table = m_open.back();
        qsizetype start = 1;
        for (qsizetype place = 1; place <= line.size(); ++place) {
            const QStringView rest = line.mid(place);
            if (rest.isEmpty() || rest.startsWith(u"||") || (line[0] == u'!' && rest.startsWith(u"!!"))) {
                table.row.push_back(cellOf(line.mid(start, place - start)));
                count(table.row.back().columns, table.row.back().span);
                start = ++place + 1;
            }
        }
        table.continues = true;
    }

    void count(qsizetype cells, Span place) {
        m_cells += cells;
        if (m_cells > maxWikiCells) {
            throw m_document.refusal(Cause::BeyondLimit, place.start,
                                     Text::tr("There are more cells than the limit of %1.").arg(maxWikiCells));
        }
    }

    void endRow() {
        OpenTable& table = m_open.back();
        table.continues = false;
        if (table.row.empty()) {
            return;
        }
        std::vector<OpenCell>& places = table.hanging;
        while (!places.empty() && places.back().rows == 0) {
            places.pop_back();
        }
        count(std::ssize(places), table.row.front().span);
        for (OpenCell& place : places) {
            place.span = place.rows > 0 ? place.span : Span{table.row.front().span.start, 0};
        }
        size_t column = 0;
        for (const OpenCell& cell : std::exchange(table.row, {})) {
            while (column < places.size() && places[column].rows > 0) {
                ++column;
            }
            places.resize(std::max(places.size(), column + static_cast<size_t>(cell.columns)));
            for (int covered = 0; covered < cell.columns; ++covered) {
                places[column++] = cell;
            }
        }
        PageRow& row = table.grid.rows.emplace_back();
        for (OpenCell& place : places) {
            row.push_back(place.span);
            place.rows = std::max(0, place.rows - 1);
        }
    }

    Document& m_document;
    QString m_skeleton;
    std::vector<OpenTable> m_open;
    Span m_section;
    Span m_lastProse;
    qsizetype m_cells = 0;
};

} // namespace

Document readWikitext(const QString& text) {
    Document document(text);
    document.regions = findRegions(document);
    WikitextReader(document).read();
    return document;
}

} // namespace tower
