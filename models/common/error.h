#pragma once

#include "models/common/span.h"

#include <QString>

#include <exception>
#include <optional>

namespace tower {

enum class Cause {
    Syntax,
    UnknownName,
    DivisionByZero,
    Undefined,
    OutOfRange,
    BeyondLimit,
    Cycle,
    File,
    NewerFormat,
    Unsupported,
};

/// The error for input that the program refuses. The message is translated and ready to show.
class InputError : public std::exception {
public:
    InputError(Cause cause, QString message, std::optional<Span> span = std::nullopt);

    Cause cause() const { return m_cause; }
    const QString& message() const { return m_message; }
    /// The span is set only while the error points into the outermost formula, so that an editor can underline it.
    const std::optional<Span>& span() const { return m_span; }
    const char* what() const noexcept override { return m_utf8.constData(); }

    /// The line is set only by inLine(), and counts from 1.
    std::optional<int> line() const { return m_line; }

    /// These three return a copy whose message starts with "column 3: ", "line 3: " or the place. The copy drops
    /// any earlier span and line.
    InputError at(Span span) const;
    InputError inLine(qint64 line) const;
    InputError within(const QString& place) const;

private:
    Cause m_cause;
    QString m_message;
    QByteArray m_utf8;
    std::optional<Span> m_span;
    std::optional<int> m_line;
};

/// Runs the action, and puts the place (a file, a rule, a flag) in front of any error from it.
template <typename Action>
decltype(auto) within(const QString& place, Action&& action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw error.within(place);
    }
}

} // namespace tower
