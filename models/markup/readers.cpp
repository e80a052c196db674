#include "models/markup/readers.h"

#include "models/common/separated_text.h"
#include "models/markup/aligned_tables.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace tower::markup {
namespace {

/// This many characters are enough to tell what a page is written in.
constexpr qsizetype sampleLength = 100'000;

/// Guesses the separator of a spreadsheet whose heading we do not know. It is one that every line has equally
/// often.
std::optional<QChar> regularSeparator(const QString& sample) {
    static const QRegularExpression quotedField(R"("[^"\n]*")");
    const QString unquoted = QString(sample).replace(quotedField, "a");
    const QList<QStringView> lines = QStringView(unquoted).split(u'\n', Qt::SkipEmptyParts);
    for (const QChar separator : QStringView(u";,")) {
        // Titles and notes may stand above the heading.
        constexpr qsizetype mostLinesSkipped = 10;
        const qsizetype first = lines.size() > 4 ? std::min(lines.size() / 2, mostLinesSkipped) : 1;
        const qsizetype count = lines.size() > 2 ? lines[first].count(separator) : 0;
        const auto isRow = [&](QStringView line) {
            return line.count(separator) == count && !line.endsWith(u'.') && !line.contains(u": ");
        };
        if (count > 0 && std::all_of(lines.begin() + first, lines.end() - 1, isRow)) {
            return separator;
        }
    }
    return std::nullopt;
}

/// QString::count validates the whole text again for each match, which takes a second where they are many.
qsizetype matchesIn(const QString& text, const QRegularExpression& pattern) {
    qsizetype count = 0;
    for (auto matches = pattern.globalMatch(text); matches.hasNext(); matches.next()) {
        ++count;
    }
    return count;
}

/// What a code fence holds says nothing about the page's own markup. The fences themselves stay.
QString withoutFencedText(const QString& text) {
    QString kept;
    qsizetype done = 0;
    std::optional<qsizetype> fenced;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const QStringView content = line.trimmed();
        if (!content.startsWith(u"```")) {
            continue;
        }
        const qsizetype start = line.data() - text.constData();
        if (fenced) {
            kept += QStringView(text).sliced(done, *fenced - done);
            done = start;
            fenced.reset();
        } else if (content.count(u'`') == 3) {
            fenced = start + line.size() + 1;
        }
    }
    return kept += QStringView(text).sliced(done);
}

/// The commas of figures such as 1,225 can make an aligned table look like a spreadsheet. In a spreadsheet that is
/// padded with spaces, the headings have separators beside them.
bool holdsAlignedTable(QStringView sample) {
    const auto hasSeparator = [&](const AlignedCell& cell) {
        const QStringView heading = sample.sliced(cell.text.start, cell.text.length);
        return heading.contains(u';') || heading.count(u',') > heading.count(u", ");
    };
    return std::ranges::any_of(
        findAlignedTables(sample, linesOf(sample, {0, sample.size()})),
        [&](const AlignedTable& table) { return std::ranges::none_of(table.rows.front(), hasSeparator); });
}

Markup markupOf(const QString& sample) {
    const auto signs = [](const char* pattern) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption);
    };
    // The patterns are in the order of Markup. A line that starts with "# " is a Markdown heading or a wikitext
    // list item, so it counts only before a blank line or at the very start.
    static const std::array markups{
        signs(
            R"(^:*\{\||^\|[-}](?![-|:+ ]*\|)|^=++ *+[^= +|\n].*= *$|'{3}|\[\[|\{\{|^;.*\n:|<(?:ref|nowiki|math|noinclude)\b)"),
        signs(R"(^#{2,6} |\A# |^# .*\n\n|\*\*[^ *\n][^\n]{0,200}?\*\*|`|)"
              R"(^[ >]*+\|?+ *+:?-++:? *+\|[-|: ]*+$|\[\^\w+\]|\]\(|^\S.*\n===+$)"),
        signs(R"((?i)\[/(?:b|i|u|h\d|list|olist|table|t[rdh]|code|quote|url|size|color|spoiler)\]|\[\*\])")};
    static const QRegularExpression html = signs(R"(</[a-z]+\d?>|<br\b|<!--|&#?\w+;|^:\p{L}|^;\p{L}[^;\n]*$|\{\|)");
    std::array<qsizetype, markups.size()> counts{};
    std::ranges::transform(markups, counts.begin(),
                           [&](const QRegularExpression& each) { return matchesIn(sample, each); });
    const auto* most = std::ranges::max_element(counts);
    if (*most > 0) {
        return static_cast<Markup>(most - counts.begin());
    }
    return sample.contains(html) ? Markup::Wikitext : Markup::PlainText;
}

} // namespace

Document readPage(const QString& text, const std::function<bool(const QStringList&)>& isHeading,
                  const CallAnswer& answer) {
    if (isWebPage(text)) {
        return readHtml(text);
    }
    const QString unfenced = withoutFencedText(text);
    const QString sample = unfenced.left(sampleLength);
    const bool hasWikitable = unfenced.contains(u"\n{|") || unfenced.startsWith(u"{|");
    const Markup markup = hasWikitable ? Markup::Wikitext : markupOf(sample);
    if (markup == Markup::PlainText && !sample.contains(u'\t') && holdsAlignedTable(sample)) {
        return readPlainText(text, u'\t');
    }
    // Chats wrap a spreadsheet in a code fence.
    if (text.startsWith(u"```") && QStringView(unfenced).trimmed().count(u'\n') == 1) {
        const QString fenced = text.left(sampleLength);
        const auto separator = findSeparator(fenced, isHeading);
        if (separator && separator == regularSeparator(fenced) && !holdsAlignedTable(fenced)) {
            return readPlainText(text, *separator);
        }
    }
    // A spreadsheet's cells may hold a little markup, so its heading decides.
    const auto known = text.contains(u"{|") ? std::nullopt : findSeparator(unfenced, isHeading);
    if (markup == Markup::PlainText || (known && (known == u'\t' || known == regularSeparator(sample)))) {
        if (known) {
            return readPlainText(text, *known);
        }
        if (sample.contains(u'\t')) {
            return readPlainText(text, u'\t');
        }
        return readPlainText(text, regularSeparator(sample).value_or(u'\t'));
    }
    if (markup == Markup::Wikitext) {
        return readWikitext(text, answer);
    }
    if (markup == Markup::Markdown) {
        return readMarkdown(text);
    }
    return readBbCode(text);
}

} // namespace tower::markup
