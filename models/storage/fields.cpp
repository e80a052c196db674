#include "models/storage/fields.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/notation.h"

namespace tower {
namespace {

void putNested(Json& object, const QStringList& keys, const Json& value) {
    if (keys.size() == 1) {
        object.set(keys[0], value);
        return;
    }
    const Json* existing = object.find(keys[0]);
    Json inner = existing ? *existing : Json::object();
    putNested(inner, keys.mid(1), value);
    object.set(keys[0], std::move(inner));
}

} // namespace

void requireKnownFields(const Json& read, const Json& saved) {
    if (read.type() == Json::Type::Array && saved.type() == Json::Type::Array) {
        for (size_t index = 0; index < std::min(read.items().size(), saved.items().size()); ++index) {
            within(Text::tr("row %1").arg(index + 1),
                   [&] { requireKnownFields(read.items()[index], saved.items()[index]); });
        }
    } else if (read.type() == Json::Type::Object && saved.type() == Json::Type::Object) {
        QStringList known;
        for (const Json::Member& member : saved.members()) {
            known += member.key;
        }
        read.allowOnly(known);
        for (const Json::Member& member : read.members()) {
            within(member.key, [&] { requireKnownFields(member.value, saved.at(member.key)); });
        }
    }
}

int readChoice(const QString& text, const QStringList& names) {
    const qsizetype index = names.indexOf(text.trimmed().toLower());
    if (index < 0) {
        throw InputError(Cause::UnknownName, Text::tr("%1 is not one of: %2.").arg(quoted(text), names.join(", ")));
    }
    return static_cast<int>(index);
}

void FieldReader::withValue(const QString& path, const std::function<void(const Json&)>& read) const {
    within(path, [&] {
        const Json* value = &m_document;
        for (const QString& key : path.split(u'.')) {
            if (m_presence == Required) {
                value = &value->at(key);
            } else if (value) {
                value = value->find(key);
            }
        }
        if (value) {
            read(*value);
        }
    });
}

void FieldReader::withItems(const QString& path, const std::function<void()>& begin,
                            const std::function<void(const FieldReader&)>& read) const {
    withValue(path, [&](const Json& field) {
        begin();
        int number = 0;
        for (const Json& item : field.items()) {
            within(Text::tr("row %1").arg(++number), [&] { read(FieldReader(item, m_presence)); });
        }
    });
}

qint64 FieldReader::countAt(const QString& path, qint64 value, qint64 least, qint64 most) const {
    withValue(path, [&](const Json& field) { value = readCount(field.toText(), least, most); });
    return value;
}

void FieldReader::count(const QString& path, std::optional<qint64>& value, qint64 least, qint64 most) const {
    withValue(path, [&](const Json& field) {
        value = field.isNull() ? std::nullopt : std::optional(readCount(field.toText(), least, most));
    });
}

int FieldReader::indexAt(const QString& path, int index, const QStringList& names) const {
    withValue(path, [&](const Json& field) { index = readChoice(field.toText(), names); });
    return index;
}

void FieldReader::amount(const QString& path, Number& value) const {
    withValue(path, [&](const Json& field) { value = readAmount(field.toText()); });
}

void FieldReader::flag(const QString& path, bool& value) const {
    withValue(path, [&](const Json& field) { value = field.toFlag(); });
}

void FieldReader::text(const QString& path, QString& value) const {
    withValue(path, [&](const Json& field) { value = field.toText(); });
}

void FieldReader::counts(const QString& path, QMap<QString, qint64>& values, qint64 most) const {
    withValue(path, [&](const Json& field) {
        values.clear();
        for (const Json::Member& member : field.members()) {
            values[member.key] = within(member.key, [&] { return readCount(member.value.toText(), 0, most); });
        }
    });
}

void FieldReader::texts(const QString& path, QMap<QString, QString>& values) const {
    withValue(path, [&](const Json& field) {
        values.clear();
        for (const Json::Member& member : field.members()) {
            values[member.key] = field.textOr(member.key);
        }
    });
}

void FieldWriter::counts(const QString& path, const QMap<QString, qint64>& values, qint64 /*most*/) {
    Json object = Json::object();
    for (const auto& [key, value] : values.asKeyValueRange()) {
        object.set(key, Json::integer(value));
    }
    put(path, object);
}

void FieldWriter::texts(const QString& path, const QMap<QString, QString>& values) {
    Json object = Json::object();
    for (const auto& [key, value] : values.asKeyValueRange()) {
        object.set(key, value);
    }
    put(path, object);
}

FieldWriter::FieldWriter(int format) : m_document(Json::object().set("format", Json::integer(format))) {}

void FieldWriter::amount(const QString& path, const Number& value) {
    put(path, plainText(value));
}

void FieldWriter::put(const QString& path, const Json& value) {
    putNested(m_document, path.split(u'.'), value);
}

} // namespace tower
