#pragma once

#include <QTest>

#include <functional>
#include <stdexcept>

namespace tower::testing {

/// Fails the running test and leaves it, even from inside a helper. QFAIL would only return from the helper.
[[noreturn]] inline void abortTest(const QString& reason) {
    throw std::runtime_error(reason.toStdString());
}

/// Runs the action, and records any exception from it as a failure of the running test. Returns whether the action
/// ran to its end.
inline bool failOnException(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        QTest::qFail(error.what(), __FILE__, __LINE__);
    } catch (...) {
        QTest::qFail("an exception that is no std::exception", __FILE__, __LINE__);
    }
    return false;
}

/// A suite in which an exception fails only the test that it escapes from. Left to itself, Qt Test would skip
/// cleanup(), the remaining data rows and the remaining tests.
///
/// Qt Test calls each test through the dispatch function in the suite's meta-object. This class hands out a copy of
/// the meta-object whose dispatch function catches exceptions.
template <typename Suite>
class CatchingSuite : public Suite {
public:
    const QMetaObject* metaObject() const override {
        static const QMetaObject catching = [] {
            QMetaObject copy = Suite::staticMetaObject;
            copy.d.static_metacall = &dispatch;
            return copy;
        }();
        return &catching;
    }

private:
    static void dispatch(QObject* suite, QMetaObject::Call call, int index, void** arguments) {
        failOnException([&] { Suite::staticMetaObject.d.static_metacall(suite, call, index, arguments); });
    }
};

} // namespace tower::testing
