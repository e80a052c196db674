#include "models/wiki/reading/document.h"

#include "models/common/separated_text.h"

#include <algorithm>

namespace tower {

Document::Document(QString source) : text(std::move(source)) {
    for (qsizetype end = text.indexOf(u'\n'); end >= 0; end = text.indexOf(u'\n', end + 1)) {
        m_lineStarts.push_back(end + 1);
    }
}

int Document::lineAt(qsizetype place) const {
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, place) - m_lineStarts.begin());
}

InputError Document::refusal(Cause cause, qsizetype place, const QString& message) const {
    return InputError(cause, message).inLine(lineAt(place));
}

const Region* Document::regionAt(qsizetype start) const {
    const auto found = std::ranges::lower_bound(regions, start, {}, &Region::start);
    return found != regions.end() && found->start == start ? &*found : nullptr;
}

const Region* Document::regionAround(qsizetype place) const {
    const auto next = std::ranges::lower_bound(regions, place, {}, &Region::start);
    return next != regions.begin() && std::prev(next)->end > place ? &*std::prev(next) : nullptr;
}

std::vector<Span> Document::partsOf(const Region& region) const {
    std::vector<Span> parts{{region.inside.start, 0}};
    const qsizetype end = region.inside.start + region.inside.length;
    for (qsizetype place = region.inside.start; place < end; ++place) {
        const QChar letter = text[place];
        if (letter == u'|') {
            parts.back().length = place - parts.back().start;
            parts.push_back({place + 1, 0});
        } else if (const Region* inner = QStringView(u"<[{").contains(letter) ? regionAt(place) : nullptr) {
            place = inner->end - 1;
        }
    }
    parts.back().length = end - parts.back().start;
    return parts;
}

void Document::addHeading(Span line, int level) {
    constexpr int deepest = 6;
    level = std::min(level, deepest);
    std::optional<size_t> parent = m_headings.empty() ? std::nullopt : std::optional(m_headings.size() - 1);
    while (parent && m_headings[*parent].level >= level) {
        parent = m_headings[*parent].parent;
    }
    m_headings.push_back({line, level, parent});
}

std::vector<Span> Document::headingsAbove(qsizetype place) const {
    const auto next =
        std::ranges::upper_bound(m_headings, place, {}, [](const Heading& each) { return each.line.start; });
    std::vector<Span> lines;
    for (const Heading* heading = next == m_headings.begin() ? nullptr : &*std::prev(next); heading;
         heading = heading->parent ? &m_headings[*heading->parent] : nullptr) {
        lines.push_back(heading->line);
    }
    return lines;
}

Document readSpreadsheet(const QString& text, QChar separator) {
    Document document(text);
    document.separator = separator;
    PageTable& grid = document.tables.emplace_back();
    for (SeparatedRow& row : readSeparated(text, separator, maxWikiCells)) {
        // Text copied from a browser has its sentences between the rows of its tables.
        if (separator == u'\t' && row.fields.size() == 1) {
            document.prose.push_back(row.fields.front());
        }
        grid.rows.push_back(std::move(row.fields));
    }
    return document;
}

} // namespace tower
