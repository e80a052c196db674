#pragma once

#include "models/common/error.h"
#include "models/common/text_file.h"
#include "models/formula/number.h"

#include <QCommandLineParser>

namespace tower {

struct Flag {
    QString name;
    /// The value's name is empty for a switch, which takes no value.
    QString valueName;
    QString help;
    /// This flag may be given several times. Any other is refused the second time.
    bool repeats = false;
    /// The flag is refused without this other one, which may include a value: "size", or "format wikitext".
    QString needs = {};
    /// The flag is refused together with any of these, since it would have no effect.
    QStringList excludes = {};

    Flag repeatable() const;
    Flag onlyWith(const QString& other) const;
    Flag notWith(const QStringList& others) const;
};

struct Range {
    int first = 0;
    int last = 0;
};

/// A parsed command line. Every reader throws InputError with the flag's name in front.
class Arguments {
public:
    /// Refuses a flag that is unknown, given twice, or would have no effect beside the others.
    Arguments(const QList<Flag>& flags, const QStringList& words);

    bool has(const QString& flag) const { return m_parser.isSet(flag); }
    QStringList positional() const;
    void refusePositional() const;
    struct File {
        /// Messages call the file by this name.
        QString name;
        QByteArray contents;
    };
    /// Reads the one file that the command line names, or standard input for -.
    File onlyFile(qint64 maxBytes) const { return fileAt(onlyPath(), maxBytes); }
    /// The paths after the command, each once. Both throw InputError if there is none.
    QStringList paths() const;
    QString onlyPath() const;
    static File fileAt(const QString& path, qint64 maxBytes);
    /// Returns which of the flags is given. It must be exactly one.
    QString oneOf(const QStringList& flags) const;

    /// Refuses any of these flags, for a cause that only shows once the command runs.
    void refuse(const QStringList& flags, const QString& cause) const;

    /// Returns each value of a repeatable flag.
    QStringList texts(const QString& flag) const;
    /// Gives the reader the items of all of a repeatable flag's lists, which are none if it is absent.
    template <typename Read>
    auto readList(const QString& flag, Read reader) const {
        return within("--" + flag, [&] { return reader(itemsOf(flag)); });
    }

    /// These three and read() throw InputError if the flag is absent.
    QString text(const QString& flag) const;
    int count(const QString& flag, int least, int most) const;
    Number amount(const QString& flag) const;
    template <typename Read>
    auto read(const QString& flag, Read reader) const {
        const QString value = text(flag);
        return within("--" + flag, [&] { return reader(value); });
    }

    int countOr(const QString& flag, int fallback, int least, int most) const;
    /// Reads "A..B" or one value. If the flag is absent, the range is from `least` to `most`.
    Range range(const QString& flag, int least, int most) const;
    template <typename Enum>
    Enum choice(const QString& flag, const QStringList& names, std::optional<Enum> fallback = std::nullopt) const {
        return fallback && !has(flag) ? *fallback : static_cast<Enum>(indexOf(flag, names));
    }

    /// Collects warnings about the files that the arguments name, for standard error.
    Warn warn() const {
        return [this](const QString& warning) { m_warnings += warning; };
    }
    const QStringList& warnings() const { return m_warnings; }

private:
    void requireEffect(const Flag& flag) const;
    QStringList itemsOf(const QString& flag) const;
    int indexOf(const QString& flag, const QStringList& names) const;

    QCommandLineParser m_parser;
    mutable QStringList m_warnings;
};

/// Returns two aligned columns, as the help lists flags and commands.
QString helpList(const QList<std::pair<QString, QString>>& entries);
QString helpList(const QList<Flag>& flags);

/// Splits at semicolons if there are any, and otherwise at commas.
QStringList listItems(const QString& text);
/// Splits items such as "a=1" into name and value. No name may repeat.
QList<std::pair<QString, QString>> namedItems(const QStringList& texts);

} // namespace tower
