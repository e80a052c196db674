#include "models/markup/page_figure.h"

#include "models/formula/notation.h"
#include "models/markup/token_lengths.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::markup {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// Returns whether a word ends between these two. Only whole words are cut off, so that the x of the suffix Sx
/// stays.
bool isWordBoundary(QChar left, QChar right) {
    return !left.isLetter() || !right.isLetter();
}

Excerpt withoutOneAffix(const Excerpt& written, const Wording& wording) {
    const QStringView text = written.text();
    for (const QString& word : wording.before) {
        if (text.size() > word.size() && text.startsWith(word, Qt::CaseInsensitive) &&
            isWordBoundary(word.back(), text[word.size()]) && !(word == u"max" && text[word.size()] == u'(')) {
            return written.mid(word.size());
        }
    }
    for (const QString& word : wording.after) {
        if (const qsizetype kept = text.size() - word.size();
            kept > 0 && text.endsWith(word, Qt::CaseInsensitive) && isWordBoundary(text[kept - 1], word.front())) {
            return written.mid(0, kept);
        }
    }
    // This matches a figure with a second one in brackets, such as "12 (15)".
    static const QRegularExpression aside(R"(^(\d[\d.,]*[A-Za-z%]{0,2}) \([-+]?\d[\d.,]*[A-Za-z%]{0,2}\)$)");
    if (const auto figures = text.endsWith(u')') ? aside.match(text.toString()) : QRegularExpressionMatch();
        figures.hasMatch()) {
        return written.mid(0, figures.capturedEnd(1));
    }
    // This matches a final remark in brackets, a footnote mark, or "cards" with whatever follows it.
    static const QRegularExpression remark(
        R"((?<=[\w)%]) \((?!max|cap|up to|at most)[^()*/+^]*\p{L}{3}[^()*/+^]*\)$|(?:\^\()?(?:\[\w+\]|[*†])\)?$|(?<=\d) cards\b.*)",
        anyCase);
    constexpr qsizetype longestWithRemark = 200;
    if (text.size() >= longestWithRemark || text.back().isDigit()) {
        return written;
    }
    const auto match = remark.match(text.toString());
    if (!match.hasMatch() || match.capturedStart() <= 0) {
        return written;
    }
    // In "sqrt (level)", the brackets hold an argument and no remark.
    const bool isArgument = text.count(u' ') == 1 && text[0].isLetter();
    return isArgument ? written : written.mid(0, match.capturedStart());
}

Excerpt coreOf(Excerpt written, const Wording& wording) {
    constexpr int mostAffixes = 8;
    for (int round = 0; round < mostAffixes && !written.isEmpty(); ++round) {
        const qsizetype before = written.text().size();
        written = withoutOneAffix(written, wording);
        if (written.text().size() == before) {
            break;
        }
    }
    return written;
}

bool startsWithWord(QStringView text, const QStringList& words) {
    return std::ranges::any_of(words, [&](const QString& word) {
        return text.startsWith(word, Qt::CaseInsensitive) &&
               (text.size() == word.size() || !text[word.size()].isLetterOrNumber());
    });
}

class FormulaTranslator {
public:
    FormulaTranslator(const QStringList& variables, const Wording& wording, DecimalMark mark,
                      Juxtaposition touching)
        : m_variables(variables), m_wording(wording), m_mark(mark), m_touching(touching) {}

    QString translated(const QString& text) {
        static const QRegularExpression token(
            R"((?<number>\d+(?:\.\d+)*(?:e[-+]?\d+)?)|(?<word>[\p{L}_](?:\w|\.(?=\p{L}))*)|\s+|.)", anyCase);
        for (qsizetype place = 0; place < text.size();) {
            const auto match = token.match(text, place);
            QString written = match.captured();
            const bool spaced = place > 0 && text[place - 1].isSpace();
            place = match.capturedEnd();
            if (match.capturedStart(u"number") >= 0) {
                addNumber(written, text, place);
            } else if (match.capturedStart(u"word") >= 0) {
                addWord(written, spaced, QStringView(text).mid(place).trimmed().startsWith(u'('));
            } else {
                addSign(written, spaced);
            }
        }
        return m_formula;
    }

private:
    /// This is the kind of the previous token. A ListName is a function that may take several arguments.
    enum class Last { Operator, Number, Value, ListName };

    /// Outside a list of arguments a comma cannot separate, so there it belongs to the number.
    void addNumber(QString& digits, const QString& text, qsizetype& place) {
        const qsizetype start = place;
        if (!m_brackets.contains(true)) {
            while (place < text.size() && (text[place].isDigit() || (QStringView(u",.").contains(text[place]) &&
                                                                     QStringView(text).mid(place).size() > 1 &&
                                                                     text[place + 1].isDigit()))) {
                ++place;
            }
        }
        m_formula +=
            place == start ? digits : plainText(readNumber(digits + text.mid(start, place - start), m_mark));
        m_last = Last::Number;
    }

    void addWord(const QString& word, bool spaced, bool called) {
        const QString lower = word.toLower();
        const auto variable = std::ranges::find_if(m_variables, [&](const QString& name) {
            return lower == name || m_wording.variables.value(name).contains(lower);
        });
        const bool isVariable = variable != m_variables.end();
        if (lower == u"x" && followsValue()) {
            addSign("*", spaced);
        } else if (!isVariable && m_last == Last::Number && suffixExponent(word)) {
            m_formula += word;
        } else if (isVariable || m_last != Last::Number || !m_wording.after.contains(lower)) {
            // This leaves out a number's unit, as in "100 tokens * 3.5^n".
            join(spaced);
            m_formula += isVariable ? *variable : lower;
            static const QStringList oneArgument{"round", "floor", "ceil", "abs", "sqrt", "triangle"};
            if (isVariable || !called) {
                m_last = Last::Value;
            } else if (oneArgument.contains(lower)) {
                m_last = Last::Operator;
            } else {
                m_last = Last::ListName;
            }
        }
    }

    void addSign(const QString& sign, bool spaced) {
        if (sign == u"(") {
            join(spaced);
            m_brackets += m_last == Last::ListName;
        } else if (sign == u")" && !m_brackets.isEmpty()) {
            m_brackets.removeLast();
        }
        m_formula += sign;
        if (!sign[0].isSpace()) {
            m_last = sign == u")" ? Last::Value : Last::Operator;
        }
    }

    bool followsValue() const { return m_last == Last::Number || m_last == Last::Value; }

    void join(bool spaced) {
        if (followsValue()) {
            m_formula += m_touching == Juxtaposition::Power && m_last == Last::Number && !spaced ? u'^' : u'*';
        }
    }

    const QStringList& m_variables;
    const Wording& m_wording;
    DecimalMark m_mark;
    Juxtaposition m_touching;
    QString m_formula;
    Last m_last = Last::Operator;
    /// This says, for each open bracket, whether it holds a list of arguments.
    QList<bool> m_brackets;
};

QString withSuffix(const QString& number) {
    if (!number.contains(u' ')) {
        return number;
    }
    for (const auto& [word, suffix] : spelledSuffixes) {
        if (number.endsWith(word, Qt::CaseInsensitive)) {
            return number.chopped(word.size()).append(suffix);
        }
    }
    return number;
}

QString lettersAfterDigits(const QString& number) {
    static const QRegularExpression lastDigit(R"(\d\D*$)");
    return number.mid(number.indexOf(lastDigit) + 1);
}

} // namespace

PageFigure readPageFigure(const Excerpt& written, const Wording& wording, DecimalMark mark) {
    using Kind = PageFigure::Kind;
    // Of a cell with several lines, the first is the figure.
    const Excerpt line = written.mid(0, written.text().indexOf(u'\n'));
    const bool isPlain = std::ranges::all_of(line.text(), [](QChar letter) { return letter.isDigit(); });
    const Excerpt core = isPlain ? line : coreOf(line, wording);
    const QStringView text = core.text();
    static const QStringList blanks{"-", "–", "—", "n/a"};
    if (text.isEmpty() || blanks.contains(text, Qt::CaseInsensitive)) {
        return {Kind::Blank, core};
    }
    if (line.text().contains(u'?') || text.compare(u"unknown", Qt::CaseInsensitive) == 0) {
        return {Kind::Doubtful, core};
    }
    if (!text[0].isDigit() && startsWithWord(text, wording.unlimited)) {
        return {Kind::Unlimited, core};
    }
    if (!text[0].isDigit() && startsWithWord(text, wording.zero)) {
        return {Kind::Number, core, {}};
    }
    static const QRegularExpression powerOfTen(R"( ?[x×*·] ?10\^\(([-−+]?\d+)\)$)");
    QString number = text.endsWith(u')') ? text.toString().replace(powerOfTen, "e\\1") : text.toString();
    // The exception for a bad number is slow, so text that is clearly no number is sorted out first.
    if (number[0].isLetter() || number.contains(u'(') || (number.contains(u'*') && !number.contains(u"10^"))) {
        return {Kind::Expression, core};
    }
    try {
        return {Kind::Number, core, readShownFigure(withSuffix(number), mark)};
    } catch (const InputError&) {
        return {Kind::Expression, core};
    }
}

std::optional<LabelledNumber> findLabelledNumber(const Excerpt& written) {
    static const QRegularExpression label(R"(^[\p{L}\p{Sc}\p{So}\p{M}\s.:#]*$)");
    static const QRegularExpression unit(R"(^([\p{L}\p{Sc}\p{So}\p{M}\s./%]*)(?:\([^\d()]*\))?$)");
    const QStringView text = written.text().left(written.text().indexOf(u'\n'));
    const qsizetype start =
        std::ranges::find_if(text, [](QChar letter) { return letter.isDigit(); }) - text.begin();
    if (start == text.size() || !text.left(start).toString().contains(label)) {
        return std::nullopt;
    }
    qsizetype end = start + numberLength(text, start);
    // In a column of figures a suffix may stand apart, as in "1.5 M gold".
    if (end + 1 < text.size() && text[end - 1].isDigit() && text[end] == u' ' && text[end + 1].isLetter()) {
        const qsizetype word = wordLength(text, end + 1);
        end += suffixExponent(text.sliced(end + 1, word)) ? 1 + word : 0;
    }
    const QRegularExpressionMatch rest = unit.match(text.sliced(end).toString());
    if (!rest.hasMatch()) {
        return std::nullopt;
    }
    // The point of "$.50" belongs to the number, and that of "Lv.5" does not.
    const bool startsWithPoint =
        start > 0 && text[start - 1] == u'.' && (start == 1 || !text[start - 2].isLetter());
    const qsizetype first = startsWithPoint ? start - 1 : start;
    return LabelledNumber{written.mid(first, end - first), rest.captured(1).simplified().toLower()};
}

QString formulaText(const QString& expression, const QStringList& variables, const Wording& wording,
                    DecimalMark mark, Juxtaposition touching) {
    static const QRegularExpression cap(
        R"([,;]? \(?(?:capped at|cap(?: of|:)?|max(?:imum|\.)?(?: of|:)?|up to|at most) (\d[\d.,]*)\)?$)", anyCase);
    const auto translated = [&](const QString& text) {
        return FormulaTranslator(variables, wording, mark, touching).translated(text);
    };
    const auto capped = cap.match(expression);
    return capped.hasMatch()
               ? QString("min(%1, %2)")
                     .arg(translated(capped.captured(1)), translated(expression.left(capped.capturedStart())))
               : translated(expression);
}

QString writtenLike(QStringView model, const Number& value, DecimalMark mark) {
    const bool comma = mark == DecimalMark::Comma;
    const QLocale locale = comma ? QLocale(QLocale::German) : QLocale::c();
    if (model.back().isLetter()) {
        const QString ours = NumberFormat(Notation::Short, locale).editable(value);
        const QString suffix = lettersAfterDigits(ours);
        // If the suffix is the same, the editor's own spelling of it stays, such as " million" for M.
        return suffix.compare(lettersAfterDigits(withSuffix(model.toString())).trimmed(), Qt::CaseInsensitive) == 0
                   ? ours.chopped(suffix.size()) + lettersAfterDigits(model.toString())
                   : ours;
    }
    if (model.contains(u'e', Qt::CaseInsensitive) || model.contains(u'^')) {
        const QStringView mantissa = model.left(model.indexOf(QRegularExpression("[eEx×*·]")));
        const auto shownDigits = std::ranges::count_if(mantissa, [](QChar letter) { return letter.isDigit(); });
        const Decimal digits = value.toDecimal(std::max(1, static_cast<int>(shownDigits)));
        return plainText(Number::fromDigits(digits.digits, 1 - std::ssize(digits.digits)))
                   .replace(u'.', comma ? u',' : u'.') +
               u'e' + QString::number(digits.exponent);
    }
    return model.contains(comma ? u'.' : u',') ? NumberFormat(Notation::Full, locale).editable(value)
                                               : plainText(value).replace(u'.', comma ? u',' : u'.');
}

std::optional<DecimalMark> detectDecimalMark(QStringView text) {
    // A separator is surely decimal unless three digits follow it, and surely not where it comes twice.
    // Each number that shows its mark votes: +1 for the comma, and -1 for the point.
    qsizetype votes = 0;
    for (qsizetype place = 0; place < text.size(); ++place) {
        if (!text[place].isDigit()) {
            continue;
        }
        const QStringView number = text.sliced(place, numberLength(text, place));
        const qsizetype last = std::max(number.lastIndexOf(u'.'), number.lastIndexOf(u','));
        if (last > 0 && (place == 0 || text[place - 1] != u',')) {
            const QStringView tail = number.sliced(last + 1);
            const auto digits =
                std::ranges::find_if_not(tail, [](QChar letter) { return letter.isDigit(); }) - tail.begin();
            const bool isRepeated = number.count(number[last]) > 1;
            const bool isDecimal = !isRepeated && (digits != 3 || number[0] == u'0' ||
                                                   (number.contains(u'.') && number.contains(u',')));
            const bool isGrouping = isRepeated && digits == 3;
            const bool isComma = number[last] == u',';
            if (isDecimal) {
                votes += isComma ? 1 : -1;
            } else if (isGrouping) {
                votes += isComma ? -1 : 1;
            }
        }
        place += number.size();
    }
    if (votes == 0) {
        return std::nullopt;
    }
    return votes > 0 ? DecimalMark::Comma : DecimalMark::Point;
}

} // namespace tower::markup
