#pragma once

#include <QString>
#include <QStringList>

#include <vector>

namespace tower {

/// A JSON value that keeps key order and the exact digits of numbers. Accessors throw InputError on a wrong type.
class Json {
public:
    enum class Type { Null, Flag, Number, String, Array, Object };
    struct Member;

    Json();
    Json(QString text);
    static Json flag(bool value);
    static Json integer(qint64 value);
    static Json array();
    static Json object();

    /// The text may have comments, and any encoding that decodeText reads. An error names the line.
    static Json parse(const QByteArray& bytes);
    QByteArray serialise() const;
    QString oneLine() const;

    Type type() const { return m_type; }
    bool isNull() const { return m_type == Type::Null; }
    bool toFlag() const;
    /// Returns a string's text, or a number as it was written.
    const QString& toText() const;
    const std::vector<Json>& items() const;
    const std::vector<Member>& members() const;

    /// find() returns null for a missing key, and at() throws InputError.
    const Json* find(QStringView key) const;
    const Json& at(QStringView key) const;
    QString textOr(QStringView key, const QString& fallback = {}) const;
    /// Throws InputError if the object has any other key.
    void allowOnly(const QStringList& keys) const;

    Json& append(Json item);
    Json& set(const QString& key, Json value);
    Json& remove(const QString& key);

private:
    friend class JsonBuilder;
    Json(Type type, QString text);

    Type m_type = Type::Null;
    QString m_text;
    std::vector<Json> m_items;
    std::vector<Member> m_members;
};

struct Json::Member {
    QString key;
    Json value;
};

/// Returns the document's "format" field. Throws InputError with Cause::NewerFormat if it is above `newest`.
int formatVersion(const Json& document, int newest);

} // namespace tower
