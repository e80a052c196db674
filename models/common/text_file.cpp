#include "models/common/text_file.h"

#include "models/common/error.h"
#include "models/common/text.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <array>

namespace tower {
namespace {

// Qt 6.4 has no Windows-1252 without ICU. It is Latin-1 but for these 32 places.
constexpr QStringView upperWindows1252 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
constexpr char16_t firstUpper = 0x80;

QStringConverter::Encoding likelyEncoding(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Without a mark, UTF-16 shows in the zero half of its first ASCII letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

QString fromWindows1252(const QByteArray& bytes) {
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (const int place = letter.unicode() - firstUpper; place >= 0 && place < upperWindows1252.size()) {
            letter = upperWindows1252[place];
        }
    }
    return text;
}

QByteArray toWindows1252(const QString& text) {
    QString latin = text;
    for (QChar& letter : latin) {
        if (const qsizetype place = upperWindows1252.indexOf(letter); place >= 0) {
            letter = QChar(static_cast<char16_t>(firstUpper + place));
        }
    }
    const QByteArray bytes = latin.toLatin1();
    return fromWindows1252(bytes) == text ? bytes : text.toUtf8();
}

std::vector<TextForm::LineEnd> lineEndsOf(QStringView text) {
    using enum TextForm::LineEnd;
    std::vector<TextForm::LineEnd> ends;
    QChar before;
    for (const QChar letter : text) {
        if (letter == u'\n' && before == u'\r') {
            ends.back() = CrLf;
        } else if (letter == u'\n' || letter == u'\r') {
            ends.push_back(letter == u'\n' ? Lf : Cr);
        }
        before = letter;
    }
    return ends;
}

QByteArray readUpTo(QFile& file, qint64 maxBytes) {
    // In pieces, because a pipe has no size to check first.
    constexpr qint64 piece = 65536;
    QByteArray bytes;
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        bytes += more;
        if (std::max<qint64>(bytes.size(), file.size()) > maxBytes) {
            throw InputError(
                Cause::BeyondLimit,
                Text::tr("The file is larger than the limit of %1.").arg(QLocale().formattedDataSize(maxBytes, 0)));
        }
    }
    return bytes;
}

InputError unreadable(const QFile& file) {
    return {Cause::File, Text::tr("Cannot read the file (%1).").arg(file.errorString())};
}

} // namespace

QString decodeText(const QByteArray& bytes, TextForm* form) {
    auto encoding = likelyEncoding(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom);
    QString text = decoder.decode(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        text = fromWindows1252(bytes);
        encoding = QStringConverter::Latin1;
    }
    int marks = 0;
    while (marks < text.size() && text.at(marks) == QChar::ByteOrderMark) {
        ++marks;
    }
    if (form) {
        *form = {encoding, marks, lineEndsOf(text)};
    }
    return text.remove(0, marks).replace("\r\n", "\n").replace(u'\r', u'\n');
}

QByteArray encodeText(const QString& text, const TextForm& form) {
    static constexpr std::array<QStringView, 3> spellings{u"\n", u"\r\n", u"\r"};
    QString saved(form.byteOrderMarks, QChar::ByteOrderMark);
    size_t line = 0;
    for (const QChar letter : text) {
        if (letter == u'\n' && !form.lineEnds.empty()) {
            saved += spellings.at(static_cast<size_t>(form.lineEnds[std::min(line++, form.lineEnds.size() - 1)]));
        } else {
            saved += letter;
        }
    }
    return form.encoding == QStringConverter::Latin1 ? toWindows1252(saved)
                                                     : QByteArray(QStringEncoder(form.encoding).encode(saved));
}

QByteArray readFile(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        throw InputError(Cause::File, Text::tr("This is a folder, not a file."));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable(file);
    }
    return readUpTo(file, maxBytes);
}

QByteArray readStandardInput(qint64 maxBytes) {
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw unreadable(file);
    }
    return readUpTo(file, maxBytes);
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Qt 6.4's commit() overlooks a failed flush, and would put a cut-off file in place on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit()) {
        throw InputError(Cause::File, Text::tr("Cannot write the file (%1).").arg(file.errorString()));
    }
}

} // namespace tower
