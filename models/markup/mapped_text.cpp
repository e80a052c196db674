#include "models/markup/mapped_text.h"

#include "models/common/progress.h"

#include <algorithm>

namespace tower::markup {

void MappedText::append(const Piece& piece) {
    // Every reader writes here, so this one check lets all of them be cancelled.
    Progress::checkCurrent();
    if (piece.letters.isEmpty()) {
        return;
    }
    const Piece last = m_segments.empty() ? Piece() : pieceOf(m_segments.size() - 1);
    if (!m_segments.empty() && piece.isCopy() && last.isCopy() && last.textKind == piece.textKind &&
        endOf(last.source) == piece.source.start) {
        m_segments.back().sourceLength += static_cast<int>(piece.source.length);
    } else {
        m_segments.push_back({static_cast<int>(size()), static_cast<int>(piece.source.start),
                              static_cast<int>(piece.source.length), piece.textKind});
    }
    m_text += piece.letters;
}

size_t MappedText::segmentAt(qsizetype place) const {
    return static_cast<size_t>(std::ranges::upper_bound(m_segments, place, {}, &Segment::start) -
                               m_segments.begin()) -
           1;
}

MappedText::Piece MappedText::pieceOf(size_t segment) const {
    const Segment& own = m_segments[segment];
    const qsizetype end = segment + 1 < m_segments.size() ? m_segments[segment + 1].start : size();
    return {QStringView(m_text).sliced(own.start, end - own.start), {own.source, own.sourceLength}, own.textKind};
}

Span MappedText::sourceOf(Span part) const {
    if (m_segments.empty()) {
        return {};
    }
    const auto letterAt = [&](qsizetype place) {
        place = std::min(place, size() - 1);
        const size_t segment = segmentAt(place);
        return pieceOf(segment).mid(place - m_segments[segment].start, 1).source;
    };
    const qsizetype start = letterAt(part.start).start;
    return {start, part.length == 0 ? 0 : std::max(qsizetype(0), endOf(letterAt(endOf(part) - 1)) - start)};
}

} // namespace tower::markup
