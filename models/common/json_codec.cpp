// This file parses and writes Json. It is the only one that includes nlohmann's header, which is slow to compile.
#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/json.h"
#include "models/common/text.h"
#include "models/common/text_file.h"

#include <QSet>

#include <nlohmann/json.hpp>

namespace tower {

class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit JsonBuilder(const QByteArray& source) : m_source(source) {}
    Json take() { return std::move(m_root); }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Json::flag(value)); }
    bool number_integer(number_integer_t value) override { return add(Json::integer(value)); }
    bool number_unsigned(number_unsigned_t value) override {
        return add({Json::Type::Number, QString::number(value)});
    }
    bool number_float(number_float_t /*value*/, const string_t& digits) override {
        // The lexer writes the C locale's decimal mark into the digits.
        return add({Json::Type::Number, QString::fromStdString(digits).replace(u',', u'.')});
    }
    bool string(string_t& text) override { return add(QString::fromStdString(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open(Json::object()); }
    bool start_array(size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& text) override {
        Open& top = m_open.back();
        top.key = QString::fromStdString(text);
        if (top.seen.contains(top.key)) {
            throw InputError(Cause::Syntax, Text::tr("%1 is given twice.").arg(quoted(top.key)));
        }
        top.seen.insert(top.key);
        return true;
    }

    bool parse_error(size_t position, const std::string& token, const nlohmann::json::exception& error) override {
        constexpr int numberOverflow = 406;
        const auto offset = static_cast<qsizetype>(position) - 1;
        const QByteArray before = m_source.left(offset);
        QString cause;
        if (error.id == numberOverflow) {
            cause = Text::tr("Put %1 in double quotes: it is too large for a bare JSON number.")
                        .arg(QString::fromStdString(token));
        } else if (offset >= m_source.size()) {
            cause = Text::tr("The file ends too early; it may have been cut off.");
        } else {
            const QByteArray line = m_source.mid(before.lastIndexOf('\n') + 1);
            cause = Text::tr("This is not valid JSON; look for a missing or extra comma, quote or bracket at or "
                             "before %1.")
                        .arg(quoted(
                            QString::fromUtf8(line.left(line.indexOf('\n') < 0 ? line.size() : line.indexOf('\n')))
                                .trimmed()));
        }
        throw InputError(Cause::Syntax, cause).inLine(before.count('\n') + 1);
    }

private:
    struct Open {
        Json value;
        QString key;
        QSet<QString> seen;
    };

    bool add(Json value) {
        if (m_open.empty()) {
            m_root = std::move(value);
        } else if (Open& top = m_open.back(); top.value.type() == Json::Type::Array) {
            top.value.append(std::move(value));
        } else {
            top.value.m_members.push_back({top.key, std::move(value)});
        }
        return true;
    }

    bool open(Json container) {
        constexpr size_t deepest = 32;
        if (m_open.size() == deepest) {
            throw InputError(Cause::BeyondLimit,
                             Text::tr("The JSON is nested deeper than %1 levels.").arg(deepest));
        }
        m_open.push_back({std::move(container), {}, {}});
        return true;
    }

    bool close() {
        Json finished = std::move(m_open.back().value);
        m_open.pop_back();
        return add(std::move(finished));
    }

    const QByteArray& m_source;
    std::vector<Open> m_open;
    Json m_root;
};

namespace {

nlohmann::ordered_json toLibrary(const Json& value) {
    using Library = nlohmann::ordered_json;
    switch (value.type()) {
    case Json::Type::Null:
        break;
    case Json::Type::Flag:
        return value.toFlag();
    case Json::Type::Number: {
        bool whole = false;
        const qint64 integer = value.toText().toLongLong(&whole);
        return whole ? Library(integer) : Library(value.toText().toStdString());
    }
    case Json::Type::String:
        return value.toText().toStdString();
    case Json::Type::Array: {
        Library array = Library::array();
        for (const Json& item : value.items()) {
            array.push_back(toLibrary(item));
        }
        return array;
    }
    case Json::Type::Object: {
        Library object = Library::object();
        for (const Json::Member& member : value.members()) {
            object[member.key.toStdString()] = toLibrary(member.value);
        }
        return object;
    }
    }
    return nullptr;
}

} // namespace

Json Json::parse(const QByteArray& bytes) {
    // A final Ctrl+Z is how some Windows tools end a file.
    QByteArray source = decodeText(bytes).toUtf8();
    if (source.endsWith('\x1a')) {
        source.chop(1);
    }
    if (source.trimmed().isEmpty()) {
        throw InputError(Cause::Syntax, Text::tr("The file is empty."));
    }
    JsonBuilder builder(source);
    nlohmann::json::sax_parse(source.cbegin(), source.cend(), &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
    return builder.take();
}

QByteArray Json::serialise() const {
    return QByteArray::fromStdString(toLibrary(*this).dump(2)) + '\n';
}

QString Json::oneLine() const {
    return QString::fromStdString(toLibrary(*this).dump());
}

} // namespace tower
