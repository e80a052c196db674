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
    const Piece last = m_runs.empty() ? Piece() : pieceOf(m_runs.size() - 1);
    if (!m_runs.empty() && piece.isCopy() && last.isCopy() && last.ink == piece.ink &&
        endOf(last.source) == piece.source.start) {
        m_runs.back().sourceLength += static_cast<int>(piece.source.length);
    } else {
        m_runs.push_back({static_cast<int>(size()), static_cast<int>(piece.source.start),
                          static_cast<int>(piece.source.length), piece.ink});
    }
    m_text += piece.letters;
}

size_t MappedText::runAt(qsizetype place) const {
    return static_cast<size_t>(std::ranges::upper_bound(m_runs, place, {}, &Run::start) - m_runs.begin()) - 1;
}

MappedText::Piece MappedText::pieceOf(size_t run) const {
    const Run& own = m_runs[run];
    const qsizetype end = run + 1 < m_runs.size() ? m_runs[run + 1].start : size();
    return {QStringView(m_text).sliced(own.start, end - own.start), {own.source, own.sourceLength}, own.ink};
}

Span MappedText::sourceOf(Span part) const {
    if (m_runs.empty()) {
        return {};
    }
    const auto letterAt = [&](qsizetype place) {
        place = std::min(place, size() - 1);
        const size_t run = runAt(place);
        return pieceOf(run).mid(place - m_runs[run].start, 1).source;
    };
    const qsizetype start = letterAt(part.start).start;
    return {start, part.length == 0 ? 0 : std::max(qsizetype(0), endOf(letterAt(endOf(part) - 1)) - start)};
}

} // namespace tower::markup
