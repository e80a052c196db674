#pragma once

#include "models/common/error.h"
#include "models/common/text_file.h"
#include "models/formula/number.h"

#include <QCommandLineParser>

namespace tower {

struct Flag {
    QString name;
    /// Empty for a switch.
    QString valueName;
    QString help;
    /// Whether it may be given several times. Any other flag is refused the second time.
    bool repeats = false;
    /// What it has no effect without, as typed but for the dashes: "size", or "format wikitext".
    QString needs = {};
    /// The flags with which it has no effect.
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
        /// For messages.
        QString name;
        QByteArray contents;
    };
    /// The one that is named, or standard input for -.
    File onlyFile(qint64 maxBytes) const;
    /// Which of the flags is given. It must be exactly one.
    QString oneOf(const QStringList& flags) const;

    /// Refuses any of these flags, for a cause that only shows once the command runs.
    void refuse(const QStringList& flags, const QString& cause) const;

    /// Each value of a repeatable flag.
    QStringList texts(const QString& flag) const;
    /// Gives the reader the items of all of a repeatable flag's lists, which are none if it is absent.
    template <typename Read>
    auto readList(const QString& flag, Read reader) const {
        return within("--" + flag, [&] { return reader(itemsOf(flag)); });
    }

    /// These three and read() need the flag to be there.
    QString text(const QString& flag) const;
    int count(const QString& flag, int least, int most) const;
    Number amount(const QString& flag) const;
    template <typename Read>
    auto read(const QString& flag, Read reader) const {
        const QString value = text(flag);
        return within("--" + flag, [&] { return reader(value); });
    }

    int countOr(const QString& flag, int fallback, int least, int most) const;
    /// "A..B" or one value; all of the bounds if the flag is absent.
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

/// Two aligned columns, as help lists flags and commands.
QString helpList(const QList<std::pair<QString, QString>>& entries);
QString helpList(const QList<Flag>& flags);

/// Splits at commas or semicolons.
QStringList listItems(const QString& text);
/// Splits items such as "a=1" into name and value. No name may repeat.
QList<std::pair<QString, QString>> namedItems(const QStringList& texts);

} // namespace tower
