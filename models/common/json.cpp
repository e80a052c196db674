#include "models/common/json.h"

#include "models/common/error.h"
#include "models/common/error_wording.h"
#include "models/common/text.h"

namespace tower {

Json::Json() = default;

Json::Json(QString text) : Json(Type::String, std::move(text)) {}

Json::Json(Type type, QString text) : m_type(type), m_text(std::move(text)) {}

Json Json::flag(bool value) {
    return {Type::Flag, value ? "true" : "false"};
}

Json Json::integer(qint64 value) {
    return {Type::Number, QString::number(value)};
}

Json Json::array() {
    return {Type::Array, {}};
}

Json Json::object() {
    return {Type::Object, {}};
}

bool Json::toFlag() const {
    if (m_type != Type::Flag) {
        throw InputError(Cause::Syntax, Text::tr("Expected true or false."));
    }
    return m_text == u"true";
}

const QString& Json::toText() const {
    if (m_type != Type::String && m_type != Type::Number) {
        throw InputError(Cause::Syntax, Text::tr("Expected a number, or text in double quotes."));
    }
    return m_text;
}

const std::vector<Json>& Json::items() const {
    if (m_type != Type::Array) {
        throw InputError(Cause::Syntax, Text::tr("Expected a list in [ ]."));
    }
    return m_items;
}

const std::vector<Json::Member>& Json::members() const {
    if (m_type != Type::Object) {
        throw InputError(Cause::Syntax, Text::tr("Expected an object in { }."));
    }
    return m_members;
}

const Json* Json::find(QStringView key) const {
    for (const Member& member : members()) {
        if (member.key == key) {
            return &member.value;
        }
    }
    return nullptr;
}

const Json& Json::at(QStringView key) const {
    if (const Json* value = find(key)) {
        return *value;
    }
    throw InputError(Cause::Syntax, Text::tr("The field %1 is missing.").arg(quoted(key)));
}

QString Json::textOr(QStringView key, const QString& fallback) const {
    const Json* value = find(key);
    return value ? within(key.toString(), [&] { return value->toText(); }) : fallback;
}

void Json::allowOnly(const QStringList& keys) const {
    for (const Member& member : members()) {
        if (!keys.contains(member.key)) {
            throw InputError(
                Cause::UnknownName,
                Text::tr("Unknown field %1. The fields are: %2.").arg(quoted(member.key), keys.join(", ")));
        }
    }
}

Json& Json::append(Json item) {
    m_items.push_back(std::move(item));
    return *this;
}

Json& Json::set(const QString& key, Json value) {
    for (Member& member : m_members) {
        if (member.key == key) {
            member.value = std::move(value);
            return *this;
        }
    }
    m_members.push_back({key, std::move(value)});
    return *this;
}

Json& Json::remove(const QString& key) {
    std::erase_if(m_members, [&](const Member& member) { return member.key == key; });
    return *this;
}

int formatVersion(const Json& document, int newest) {
    const Json& field = document.at(u"format");
    const double version = within("format", [&] { return field.toText().toDouble(); });
    if (version > newest) {
        throw InputError(Cause::NewerFormat,
                         Text::tr("It has format %1, from a newer Tower Companion; this one reads up to format %2.")
                             .arg(field.toText(), QString::number(newest)));
    }
    if (!(version >= 1) || version != static_cast<int>(version)) {
        throw InputError(Cause::Syntax, Text::tr("%1 is not a format version.").arg(quoted(field.toText())));
    }
    return static_cast<int>(version);
}

} // namespace tower
