#include "models/common/separated_text.h"

#include "models/common/text.h"

#include <QRegularExpression>

namespace tower {
namespace {

/// Returns the position of the quote that closes the field, or -1.
qsizetype closingQuote(QStringView text, qsizetype opening) {
    qsizetype quote = text.indexOf(u'"', opening + 1);
    while (quote >= 0 && text.mid(quote + 1).startsWith(u'"')) {
        quote = text.indexOf(u'"', quote + 2);
    }
    return quote;
}

} // namespace

std::vector<SeparatedRow> readSeparated(QStringView text, QChar separator, qsizetype mostFields) {
    const auto skip = [&](qsizetype at, auto passes) {
        while (at < text.size() && passes(text[at])) {
            ++at;
        }
        return at;
    };
    const auto fieldEnd = [&](qsizetype at) {
        return skip(at, [&](QChar letter) { return letter != separator && letter != u'\n'; });
    };
    std::vector<SeparatedRow> rows;
    int line = 1;
    qsizetype fields = 0;
    for (qsizetype at = 0; at < text.size(); ++line) {
        SeparatedRow& row = rows.emplace_back(SeparatedRow{line, {}});
        do {
            if (++fields > mostFields) {
                throw InputError(Cause::BeyondLimit,
                                 Text::tr("There are more cells than the limit of %1.").arg(mostFields))
                    .inLine(line);
            }
            Span field{at, fieldEnd(at) - at};
            const qsizetype opening = skip(at, [](QChar letter) { return letter == u' '; });
            at += field.length;
            if (text.mid(opening).startsWith(u'"')) {
                const qsizetype closing = closingQuote(text, opening);
                if (closing < 0) {
                    throw InputError(Cause::Syntax,
                                     Text::tr("A quote opens here and is never closed. Is the file cut off?"))
                        .inLine(line);
                }
                // In a field such as "Big" one, the quotes are part of the text.
                if (const qsizetype end = fieldEnd(closing);
                    text.mid(closing + 1, end - closing - 1).trimmed().isEmpty()) {
                    field = {opening + 1, closing - opening - 1};
                    line += static_cast<int>(text.mid(field.start, field.length).count(u'\n'));
                    at = end;
                }
            }
            row.fields.push_back(field);
            ++at;
        } while (at <= text.size() && text[at - 1] == separator);
    }
    return rows;
}

QStringList fieldTexts(QStringView text, const SeparatedRow& row) {
    QStringList texts;
    for (const Span field : row.fields) {
        QString cell = text.mid(field.start, field.length).trimmed().toString();
        if (field.start > 0 && text[field.start - 1] == u'"') {
            cell.replace("\"\"", "\"");
        }
        // Our exports put an apostrophe wherever a spreadsheet might start a formula.
        static const QRegularExpression guard(R"(((?:^|[,;\n])[ "]*)'(?=[=+@-]))");
        texts += cell.contains(u'\'') ? cell.replace(guard, "\\1") : cell;
    }
    return texts;
}

std::optional<QChar> findSeparator(QStringView text, const std::function<bool(const QStringList&)>& isHeading) {
    constexpr qsizetype longestHeading = 10'000;
    constexpr int mostLinesTried = 50;
    int linesLeft = mostLinesTried;
    for (QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts)) {
        // A quoted heading may hold line breaks.
        const QStringView rest = text.mid(line.data() - text.data(), longestHeading);
        while (line.count(u'"') % 2 != 0 && line.size() < rest.size()) {
            const qsizetype end = rest.indexOf(u'\n', std::max(line.size(), rest.indexOf(u'"', line.size())) + 1);
            line = rest.left(end < 0 ? rest.size() : end);
        }
        for (const QChar separator : QStringView(u"\t;,")) {
            const bool splits =
                line.size() < longestHeading && line.contains(separator) && line.count(u'"') % 2 == 0;
            try {
                if (splits && isHeading(fieldTexts(line, readSeparated(line, separator, longestHeading).front()))) {
                    return separator;
                }
            } catch (const InputError&) {
                continue;
            }
        }
        if (--linesLeft == 0) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace tower
