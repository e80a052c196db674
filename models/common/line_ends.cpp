#include "models/common/line_ends.h"

#include <QHash>
#include <QList>

#include <algorithm>

namespace tower {
namespace {

struct EndedLines {
    QList<QStringView> texts;
    /// There is one end fewer than there are texts, since the last text is what follows the last end.
    QList<QStringView> ends;
};

EndedLines splitAtLineEnds(QStringView text) {
    EndedLines lines;
    qsizetype start = 0;
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (text[place] == u'\n' || text[place] == u'\r') {
            lines.texts += text.sliced(start, place - start);
            lines.ends += text.sliced(place, text.sliced(place).startsWith(u"\r\n") ? 2 : 1);
            start = place + lines.ends.back().size();
            place = start - 1;
        }
    }
    lines.texts += text.sliced(start);
    return lines;
}

constexpr qsizetype noLine = -1;

/// Maps each text to its index, or to noLine if several lines have it.
QHash<QStringView, qsizetype> indexOfUniqueLines(const QList<QStringView>& lines) {
    QHash<QStringView, qsizetype> indices;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        indices.insert(lines[index], indices.contains(lines[index]) ? noLine : index);
    }
    return indices;
}

/// Pairs the lines of an edited text with those of its original. As in a patience diff, the lines that occur once
/// in both are paired first, and then the stretches between them.
class LinePairer {
public:
    LinePairer(const QList<QStringView>& before, const QList<QStringView>& after)
        : m_before(before), m_after(after), m_origins(after.size(), noLine), m_isPaired(before.size(), false) {}

    /// Returns, for each edited line, the index of the original line that it comes from or stands above.
    QList<qsizetype> origins() {
        const auto inBefore = indexOfUniqueLines(m_before);
        const auto inAfter = indexOfUniqueLines(m_after);
        for (auto [text, index] : inAfter.asKeyValueRange()) {
            if (const qsizetype origin = inBefore.value(text, noLine); index != noLine && origin != noLine) {
                m_origins[index] = origin;
                m_isPaired[origin] = true;
            }
        }
        for (qsizetype start = 0; start < m_after.size(); ++start) {
            const qsizetype end = std::find_if(m_origins.begin() + start, m_origins.end(),
                                               [](qsizetype at) { return at != noLine; }) -
                                  m_origins.begin();
            const qsizetype oldStart = start == 0 ? 0 : m_origins[start - 1] + 1;
            const qsizetype oldEnd =
                std::find(m_isPaired.begin() + oldStart, m_isPaired.end(), true) - m_isPaired.begin();
            pairStretch(start, end, oldStart, oldEnd);
            start = end;
        }
        return m_origins;
    }

private:
    void pairStretch(qsizetype start, qsizetype end, qsizetype oldStart, qsizetype oldEnd) {
        while (start < end && oldStart < oldEnd && m_after[end - 1] == m_before[oldEnd - 1]) {
            m_origins[--end] = --oldEnd;
        }
        for (; start < end; ++start) {
            const auto isSame = [&] { return oldStart < oldEnd && m_after[start] == m_before[oldStart]; };
            // Where the original has lines to spare, one that differs was removed.
            while (!isSame() && oldEnd - oldStart > end - start) {
                ++oldStart;
            }
            m_origins[start] = oldStart;
            // Where the edit has lines to spare, one that differs was added.
            if (isSame() || oldEnd - oldStart == end - start) {
                ++oldStart;
            }
        }
    }

    const QList<QStringView>& m_before;
    const QList<QStringView>& m_after;
    QList<qsizetype> m_origins;
    QList<bool> m_isPaired;
};

} // namespace

QString withLineEndsOf(QStringView original, QStringView edited) {
    const EndedLines before = splitAtLineEnds(original);
    const EndedLines after = splitAtLineEnds(edited);
    if (before.ends.isEmpty()) {
        return edited.toString();
    }
    const QList<qsizetype> origins = LinePairer(before.texts, after.texts).origins();
    QString text;
    for (qsizetype line = 0; line < after.ends.size(); ++line) {
        text += after.texts[line];
        const QStringView end = before.ends[std::min(origins[line], before.ends.size() - 1)];
        // A \r and the \n of an empty line after it would read as one line end.
        text += text.endsWith(u'\r') && end == u"\n" ? QStringView(u"\r") : end;
    }
    return text += after.texts.back();
}

} // namespace tower
