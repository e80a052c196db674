#include "models/profile/share_code.h"

#include "models/common/text.h"
#include "models/common/text_file.h"

#include <QLocale>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QtEndian>

#include <algorithm>

#define ZLIB_CONST
#include "models/common/error.h"

#include <zlib.h>

namespace tower {
namespace {

constexpr int shareVersion = 1;
constexpr QStringView base32Digits = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
constexpr int checksumBytes = 4;
/// A negative window size asks zlib for a stream without its own header.
constexpr int rawWindow = -MAX_WBITS;

const Bytef* bytesOf(const QByteArray& bytes) {
    return reinterpret_cast<const Bytef*>(bytes.constData());
}

/// The dictionary must never change, because the codes that users have shared depend on each of its bytes.
const QByteArray& shareDictionary() {
    static const QByteArray dictionary = readFile(":/share-dictionary-1.txt", maxSharedBytes);
    return dictionary;
}

QByteArray checksumOf(const QByteArray& bytes) {
    QByteArray checksum(checksumBytes, 0);
    qToBigEndian(static_cast<quint32>(crc32(0, bytesOf(bytes), static_cast<uInt>(bytes.size()))), checksum.data());
    return checksum;
}

InputError tooLargeToShare() {
    return {Cause::BeyondLimit, Text::tr("A share code can hold at most %1. Export the profile as a file instead.")
                                    .arg(QLocale().formattedDataSize(maxSharedBytes, 0))};
}

/// Runs zlib's deflate or inflate over the input. The result is empty if the input is damaged. Throws InputError if
/// the output would be beyond the limit, however well the input is compressed.
std::optional<QByteArray> runZlib(z_stream& stream, int (*operation)(z_streamp, int), const QByteArray& input) {
    QByteArray output(maxSharedBytes + 1, Qt::Uninitialized);
    stream.next_in = bytesOf(input);
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = reinterpret_cast<Bytef*>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    const int result = operation(&stream, Z_FINISH);
    if (stream.avail_out == 0) {
        throw tooLargeToShare();
    }
    if (result != Z_STREAM_END) {
        return std::nullopt;
    }
    return output.first(static_cast<qsizetype>(stream.total_out));
}

QString toBase32(const QByteArray& bytes) {
    QString text;
    quint32 bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<quint8>(byte);
        for (count += 8; count >= 5; count -= 5) {
            text += base32Digits[(bits >> (count - 5)) & 31];
        }
    }
    return count > 0 ? text + base32Digits[(bits << (5 - count)) & 31] : text;
}

QByteArray fromBase32(QStringView text) {
    QByteArray bytes;
    quint32 bits = 0;
    int count = 0;
    for (const QChar letter : text) {
        if (const qsizetype digit = base32Digits.indexOf(letter.toUpper()); digit >= 0) {
            bits = bits << 5 | static_cast<quint32>(digit);
            count += 5;
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// Returns the profile's JSON, if the text starts with all of a code after its prefix.
std::optional<QByteArray> unpacked(QStringView text) {
    const QByteArray packed = fromBase32(text.left(maxShareCodeLength));
    z_stream stream{};
    inflateInit2(&stream, rawWindow);
    const auto cleanup = qScopeGuard([&] { inflateEnd(&stream); });
    inflateSetDictionary(&stream, bytesOf(shareDictionary()), static_cast<uInt>(shareDictionary().size()));
    auto json = runZlib(stream, inflate, packed);
    if (!json || packed.mid(static_cast<qsizetype>(stream.total_in), checksumBytes) != checksumOf(*json)) {
        return std::nullopt;
    }
    return json;
}

/// A place where the text reads like "TC1-". Ordinary words can too, as in "etc. 30-40".
struct CodePrefix {
    int version = 0;
    qsizetype start = 0;
    qsizetype end = 0;
    bool startsAWord = false;
};

std::vector<CodePrefix> prefixesIn(const QString& text) {
    static const QRegularExpression pattern(R"(T\W{0,9}C\W{0,9}(\d{1,4})\W{0,9}?[-–‐‑])",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<CodePrefix> prefixes;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const qsizetype start = match.capturedStart();
        prefixes.push_back({match.captured(1).toInt(), start, match.capturedEnd(),
                            start == 0 || !text[start - 1].isLetterOrNumber()});
    }
    return prefixes;
}

/// We cannot check a later version's code, so it counts as one if it starts with more letters and digits in a row
/// than a word has.
bool looksLikeACode(QStringView text) {
    static const QRegularExpression longRun(R"(^\W{0,9}[A-Za-z0-9]{24})");
    constexpr qsizetype longestMatch = 9 + 24;
    return longRun.match(text.left(longestMatch).toString()).hasMatch();
}

} // namespace

QString shareCodeOf(NamedProfile named) {
    // When the player last looked in, and whether they want reminders, is nobody else's business.
    const auto makeImpersonal = [](Profile& profile) {
        profile.neutral.asOf = 0;
        profile.neutral.notifies = false;
    };
    makeImpersonal(named.profile);
    if (named.pin) {
        makeImpersonal(named.pin->profile);
    }
    const QByteArray json = named.toJson().oneLine().toUtf8();
    if (json.size() > maxSharedBytes) {
        throw tooLargeToShare();
    }
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, rawWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    const auto cleanup = qScopeGuard([&] { deflateEnd(&stream); });
    deflateSetDictionary(&stream, bytesOf(shareDictionary()), static_cast<uInt>(shareDictionary().size()));
    return QString("TC%1-").arg(shareVersion) + toBase32(runZlib(stream, deflate, json).value() + checksumOf(json));
}

NamedProfile readShareCode(const QString& text) {
    const std::vector<CodePrefix> prefixes = prefixesIn(text);
    const auto isThisVersion = [](const CodePrefix& prefix) { return prefix.version == shareVersion; };
    bool isDamaged = false;
    bool isNewer = false;
    for (auto prefix = prefixes.begin(); prefix != prefixes.end(); ++prefix) {
        const QStringView rest = QStringView(text).mid(prefix->end);
        if (isThisVersion(*prefix)) {
            // Base 32 has no digit 1, so a code ends before the next prefix of this version.
            const auto next = std::find_if(prefix + 1, prefixes.end(), isThisVersion);
            if (const auto json = unpacked(next == prefixes.end() ? rest : rest.first(next->start - prefix->end))) {
                return NamedProfile::fromJson(Json::parse(*json));
            }
            isDamaged |= prefix->startsAWord || looksLikeACode(rest);
        } else if (prefix->version > shareVersion) {
            isNewer |= prefix->startsAWord && looksLikeACode(rest);
        }
    }
    if (isNewer) {
        throw InputError(Cause::NewerFormat,
                         Text::tr("This share code is from a newer version of Tower Companion."));
    }
    throw InputError(Cause::Syntax, isDamaged ? Text::tr("The share code is cut off or changed. Copy all of it.")
                                              : Text::tr("This is not a share code. Those start with TC1-."));
}

} // namespace tower
