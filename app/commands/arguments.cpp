#include "app/commands/arguments.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/amount_sum.h"
#include "models/formula/number_reader.h"
#include "models/storage/fields.h"

#include <QDir>

namespace tower {
namespace {

// This mark is put before a word such as "-2^2", so that QCommandLineParser takes it for a value and not for a
// flag.
constexpr QChar valueMark = u'\x01';

QString unmarked(const QString& word) {
    return word.startsWith(valueMark) ? word.mid(1) : word;
}

/// The parser would take the second word of "--caption --sortable" for the caption.
void requireValues(const QList<Flag>& flags, const QStringList& words) {
    const auto flagNamed = [&](const QString& word) {
        return std::ranges::find(flags, word, [](const Flag& flag) -> QString { return "--" + flag.name; });
    };
    for (qsizetype index = 0; index + 1 < words.size() && words[index] != u"--"; ++index) {
        const auto flag = flagNamed(words[index]);
        if (flag != flags.end() && !flag->valueName.isEmpty() &&
            flagNamed(words[index + 1].section(u'=', 0, 0)) != flags.end()) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 needs a value.").arg(words[index]));
        }
    }
}

} // namespace

Flag Flag::repeatable() const {
    Flag flag = *this;
    flag.repeats = true;
    return flag;
}

Flag Flag::onlyWith(const QString& other) const {
    Flag flag = *this;
    flag.needs = other;
    return flag;
}

Flag Flag::notWith(const QStringList& others) const {
    Flag flag = *this;
    flag.excludes = others;
    return flag;
}

Arguments::Arguments(const QList<Flag>& flags, const QStringList& words) {
    QStringList names;
    for (const Flag& flag : flags) {
        m_parser.addOption({flag.name, flag.help, flag.valueName});
        names += "--" + flag.name;
    }
    requireValues(flags, words);
    // QCommandLineParser takes the first word for the program's name.
    QStringList marked{QString()};
    for (const QString& word : words) {
        const bool isFlag = word == u"--" || (word.size() > 2 && word.startsWith("--") && word[2].isLetter());
        if (word == u"-h") {
            marked += "--help";
        } else if (word.startsWith(u'-') && !isFlag) {
            marked += valueMark + word;
        } else {
            marked += word;
        }
    }
    if (!m_parser.parse(marked)) {
        const QStringList unknown = m_parser.unknownOptionNames();
        if (unknown.isEmpty()) {
            throw InputError(Cause::Syntax, m_parser.errorText());
        }
        const QString flag = "--" + unknown.first();
        throw InputError(Cause::UnknownName,
                         CommandText::tr("Unknown flag %1.").arg(quoted(flag)) + suggestion(flag, names));
    }
    // Whoever asks for help gets it, however the other flags go together.
    if (!m_parser.optionNames().contains("help")) {
        for (const Flag& flag : flags) {
            requireEffect(flag);
        }
    }
}

void Arguments::requireEffect(const Flag& flag) const {
    if (!has(flag.name)) {
        return;
    }
    const QString name = "--" + flag.name;
    if (!flag.repeats && m_parser.optionNames().count(flag.name) > 1) {
        throw InputError(Cause::Syntax, CommandText::tr("%1 is given twice.").arg(name));
    }
    for (const QString& other : flag.excludes) {
        if (has(other)) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 has no effect with %2.").arg(name, "--" + other));
        }
    }
    if (!flag.needs.isEmpty()) {
        const QString other = flag.needs.section(u' ', 0, 0);
        const QString value = flag.needs.section(u' ', 1);
        if (!has(other) || (!value.isEmpty() && text(other).trimmed().toLower() != value)) {
            throw InputError(Cause::Syntax,
                             CommandText::tr("%1 has no effect without %2.").arg(name, "--" + flag.needs));
        }
    }
}

void Arguments::refuse(const QStringList& flags, const QString& cause) const {
    for (const QString& flag : flags) {
        if (has(flag)) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 has no effect here. %2").arg("--" + flag, cause));
        }
    }
}

QStringList Arguments::positional() const {
    QStringList words = m_parser.positionalArguments();
    std::transform(words.begin(), words.end(), words.begin(), unmarked);
    return words;
}

QStringList Arguments::paths() const {
    QStringList paths = positional();
    if (paths.isEmpty()) {
        throw InputError(Cause::Syntax, CommandText::tr("A file is needed, or - for standard input."));
    }
    paths.removeDuplicates();
    return paths;
}

QString Arguments::onlyPath() const {
    const QStringList paths = positional();
    if (paths.size() != 1) {
        throw InputError(Cause::Syntax, CommandText::tr("One file is needed, or - for standard input."));
    }
    return paths.first();
}

Arguments::File Arguments::fileAt(const QString& path, qint64 maxBytes) {
    const bool piped = path == u"-";
    const QString name = piped ? CommandText::tr("standard input") : QDir::toNativeSeparators(path);
    return {name, within(name, [&] { return piped ? readStandardInput(maxBytes) : readFile(path, maxBytes); })};
}

void Arguments::refusePositional() const {
    if (const QStringList words = positional(); !words.isEmpty()) {
        throw InputError(
            Cause::Syntax,
            CommandText::tr("%1 belongs to no flag. A value with spaces needs quotes.").arg(quoted(words.first())));
    }
}

QString Arguments::oneOf(const QStringList& flags) const {
    QStringList given = flags;
    given.removeIf([this](const QString& flag) { return !has(flag); });
    if (given.size() != 1) {
        throw InputError(Cause::Syntax,
                         CommandText::tr("Exactly one of %1 is needed.").arg("--" + flags.join(", --")));
    }
    return given.first();
}

QString Arguments::text(const QString& flag) const {
    if (!has(flag)) {
        throw InputError(Cause::Syntax, CommandText::tr("%1 is needed.").arg("--" + flag));
    }
    return unmarked(m_parser.value(flag));
}

QStringList Arguments::texts(const QString& flag) const {
    QStringList words = m_parser.values(flag);
    std::transform(words.begin(), words.end(), words.begin(), unmarked);
    return words;
}

QStringList Arguments::itemsOf(const QString& flag) const {
    QStringList items;
    for (const QString& list : texts(flag)) {
        items += listItems(list);
    }
    return items;
}

int Arguments::count(const QString& flag, int least, int most) const {
    return read(flag, [&](const QString& value) { return static_cast<int>(readCount(value, least, most)); });
}

Number Arguments::amount(const QString& flag) const {
    return read(flag, [](const QString& value) { return readAmountOrSum(value); });
}

int Arguments::countOr(const QString& flag, int fallback, int least, int most) const {
    return has(flag) ? count(flag, least, most) : fallback;
}

Range Arguments::range(const QString& flag, int least, int most) const {
    if (!has(flag)) {
        return {least, most};
    }
    return read(flag, [&](const QString& value) {
        const QStringList ends = value.split("..");
        if (ends.size() > 2) {
            throw InputError(Cause::Syntax,
                             CommandText::tr("%1 is not a range such as 10..20.").arg(quoted(value)));
        }
        const Range range{static_cast<int>(readCount(ends.first(), least, most)),
                          static_cast<int>(readCount(ends.last(), least, most))};
        if (range.first > range.last) {
            throw InputError(Cause::OutOfRange,
                             CommandText::tr("The range %1 ends before it starts.").arg(quoted(value)));
        }
        return range;
    });
}

int Arguments::indexOf(const QString& flag, const QStringList& names) const {
    return read(flag, [&](const QString& value) { return readChoice(value, names); });
}

QString helpList(const QList<std::pair<QString, QString>>& entries) {
    qsizetype width = 0;
    for (const auto& [name, help] : entries) {
        width = std::max(width, name.size());
    }
    QString text;
    for (const auto& [name, help] : entries) {
        text += "  " + name.leftJustified(width + 2) + help + u'\n';
    }
    return text;
}

QString helpList(const QList<Flag>& flags) {
    QList<std::pair<QString, QString>> entries;
    for (const Flag& flag : flags) {
        entries.emplace_back("--" + flag.name + u' ' + flag.valueName, flag.help);
    }
    return helpList(entries);
}

QStringList listItems(const QString& text) {
    if (text.contains(u';')) {
        return text.split(u';');
    }
    for (qsizetype comma = text.indexOf(u','); comma >= 0; comma = text.indexOf(u',', comma + 1)) {
        refuseThousandsComma(text, comma);
    }
    return text.split(u',');
}

QList<std::pair<QString, QString>> namedItems(const QStringList& texts) {
    QList<std::pair<QString, QString>> items;
    QStringList names;
    for (const QString& item : texts) {
        const QString name = item.section(u'=', 0, 0).trimmed();
        if (!item.contains(u'=') || name.isEmpty()) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 is not name=value.").arg(quoted(item)));
        }
        if (names.contains(name, Qt::CaseInsensitive)) {
            throw InputError(Cause::Syntax, CommandText::tr("%1 is given twice.").arg(quoted(name)));
        }
        names += name;
        items.emplace_back(name, item.section(u'=', 1));
    }
    return items;
}

} // namespace tower
