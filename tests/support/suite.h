#pragma once

#include "models/common/error.h"
#include "models/formula/notation.h"
#include "models/rulebook/rulebook.h"
#include "tests/support/failure.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <functional>
#include <memory>
#include <random>

namespace tower {

inline char* toString(const Number& value) {
    return QTest::toString(plainText(value));
}

namespace testing {

inline std::vector<std::function<std::unique_ptr<QObject>()>>& suites() {
    static std::vector<std::function<std::unique_ptr<QObject>()>> list;
    return list;
}

template <typename Suite>
bool addSuite() {
    suites().emplace_back([] { return std::make_unique<CatchingSuite<Suite>>(); });
    return true;
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline QString writtenTo(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        abortTest("cannot write " + path);
    }
    return path;
}

/// Expected results from an independent calculation in exact arithmetic.
inline QList<QJsonObject> figures(const QString& name) {
    QList<QJsonObject> list;
    for (const auto value : QJsonDocument::fromJson(contentsOf(TOWER_TEST_DATA "/figures.json"))[name].toArray()) {
        list += value.toObject();
    }
    if (list.isEmpty()) {
        abortTest("no figures named " + name);
    }
    return list;
}

inline Number num(const QString& text) {
    return readNumber(text);
}

inline bool agrees(const Number& value, const Number& expected, const char* tolerance = "1e-14") {
    const bool near = (value - expected).abs() <= expected.abs() * num(tolerance);
    if (!near) {
        qWarning("%s is not %s", qPrintable(plainText(value)), qPrintable(plainText(expected)));
    }
    return near;
}

inline bool isPlausible(double count, double draws, double chance) {
    return std::abs(count - draws * chance) <= 4 * std::sqrt(draws * chance * (1 - chance));
}

/// The message of the InputError that the action throws.
inline QString refusal(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.message();
    }
    return "(accepted)";
}

/// JSON written with single quotes, since moc trips over raw strings.
inline QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

inline QByteArray rulesFile(const QByteArray& rules) {
    return json("{'format': 1, 'rules': {" + rules + "}}");
}

inline RulebookPtr overriding(const QByteArray& rules) {
    return Rulebook::withOverrides(rulesFile(rules), "mine.json");
}

/// Seeded draws that are the same on every platform.
class Dice {
public:
    explicit Dice(quint64 seed) : m_engine(seed) {}
    int between(int least, int most) { return least + static_cast<int>(m_engine() % quint64(most - least + 1)); }

private:
    std::mt19937_64 m_engine;
};

/// Empty if the text contains the part. As a function, it may be given a member of a temporary.
inline QString complaintUnlessIn(const QString& text, const QString& part) {
    return text.contains(part) ? QString() : part + " is not in: " + text;
}

} // namespace testing
} // namespace tower

#define TOWER_SUITE(Suite) const bool added##Suite = tower::testing::addSuite<Suite>();

#define VERIFY_CONTAINS(text, part)                                                                                \
    do {                                                                                                           \
        const QString complaint = tower::testing::complaintUnlessIn((text), (part));                               \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                      \
    } while (false)

using namespace tower;
using namespace tower::testing;
