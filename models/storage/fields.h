// A saved value lists its fields once, in a `visit` function that takes either a FieldReader or a FieldWriter. So
// reading and writing cannot disagree. For example:
//
//   static void visit(auto& fields, auto& inputs) {
//       fields.count("enemies.sword", inputs.sword, 0, 99);
//       fields.flag("enemies.impaler", inputs.hasImpaler);
//   }
//
// With a writer this gives {"enemies": {"sword": 7, "impaler": false}}. With a reader it fills `inputs` from such a
// document, and throws InputError, naming the path, for a sword outside 0 to 99.
#pragma once

#include "models/common/error.h"
#include "models/common/json.h"
#include "models/formula/number.h"

#include <QMap>

#include <functional>

namespace tower {

/// Paths such as "enemies.sword" lead through nested objects. An optional field that is absent keeps its value.
class FieldReader {
public:
    enum Presence { Optional, Required };
    explicit FieldReader(const Json& document, Presence presence = Optional)
        : m_document(document), m_presence(presence) {}

    template <std::integral Integer>
    void count(const QString& path, Integer& value, qint64 least, qint64 most) const {
        value = static_cast<Integer>(countAt(path, value, least, most));
    }
    /// A JSON null means that the count is unknown.
    void count(const QString& path, std::optional<qint64>& value, qint64 least, qint64 most) const;
    /// The field is an object whose fields `visit` lists, or null for an empty optional.
    template <typename Value, typename Visit>
    void group(const QString& path, std::optional<Value>& value, Visit visit, Presence presence = Required) const {
        withValue(path, [&](const Json& field) {
            const FieldReader reader(field, presence);
            value.reset();
            if (!field.isNull()) {
                visit(reader, value.emplace());
            }
        });
    }
    template <typename Enum>
    void choice(const QString& path, Enum& value, const QStringList& names) const {
        value = static_cast<Enum>(indexAt(path, static_cast<int>(value), names));
    }
    void amount(const QString& path, Number& value) const;
    void flag(const QString& path, bool& value) const;
    void text(const QString& path, QString& value) const;
    /// For these two, the field is an object with any keys.
    void counts(const QString& path, QMap<QString, qint64>& values, qint64 most) const;
    void texts(const QString& path, QMap<QString, QString>& values) const;
    /// The field is an array of objects, whose fields `visit` lists.
    template <typename Item, typename Visit>
    void list(const QString& path, std::vector<Item>& items, Visit visit) const {
        withItems(
            path, [&] { items.clear(); }, [&](const FieldReader& reader) { visit(reader, items.emplace_back()); });
    }

private:
    void withValue(const QString& path, const std::function<void(const Json&)>& read) const;
    void withItems(const QString& path, const std::function<void()>& begin,
                   const std::function<void(const FieldReader&)>& read) const;
    qint64 countAt(const QString& path, qint64 value, qint64 least, qint64 most) const;
    int indexAt(const QString& path, int index, const QStringList& names) const;

    const Json& m_document;
    Presence m_presence;
};

class FieldWriter {
public:
    FieldWriter() = default;
    explicit FieldWriter(int format);
    const Json& document() const { return m_document; }

    void count(const QString& path, qint64 value, qint64 /*least*/, qint64 /*most*/) {
        put(path, Json::integer(value));
    }
    void count(const QString& path, const std::optional<qint64>& value, qint64 /*least*/, qint64 /*most*/) {
        put(path, value ? Json::integer(*value) : Json());
    }
    template <typename Value, typename Visit>
    void group(const QString& path, const std::optional<Value>& value, Visit visit,
               FieldReader::Presence /*presence*/ = FieldReader::Required) {
        FieldWriter writer;
        if (value) {
            visit(writer, *value);
        }
        put(path, value ? writer.document() : Json());
    }
    template <typename Enum>
    void choice(const QString& path, Enum value, const QStringList& names) {
        put(path, names.at(static_cast<int>(value)));
    }
    void amount(const QString& path, const Number& value);
    void flag(const QString& path, bool value) { put(path, Json::flag(value)); }
    void text(const QString& path, const QString& value) { put(path, value); }

    void counts(const QString& path, const QMap<QString, qint64>& values, qint64 /*most*/);
    void texts(const QString& path, const QMap<QString, QString>& values);
    template <typename Item, typename Visit>
    void list(const QString& path, const std::vector<Item>& items, Visit visit) {
        Json array = Json::array();
        for (const Item& item : items) {
            FieldWriter writer;
            visit(writer, item);
            array.append(writer.document());
        }
        put(path, array);
    }
    void put(const QString& path, const Json& value);

private:
    Json m_document = Json::object();
};

/// Writes a value that has a static `format`. `visit(fields, value)` lists its fields.
template <typename Value, typename Visit>
Json documentOf(const Value& value, Visit visit) {
    FieldWriter writer(Value::format);
    visit(writer, value);
    return writer.document();
}

/// Refuses a field that saving would drop, such as a misspelt one in a file edited by hand.
void requireKnownFields(const Json& read, const Json& saved);

template <typename Value, typename Visit>
Value readDocument(const Json& document, Visit visit) {
    formatVersion(document, Value::format);
    Value value;
    const FieldReader reader(document);
    visit(reader, value);
    requireKnownFields(document, documentOf(value, visit));
    return value;
}

/// Returns the position of a name, typed in any letter case, in a list of lower-case choices. Throws InputError.
int readChoice(const QString& text, const QStringList& names);

} // namespace tower
