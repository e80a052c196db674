#include "models/common/error.h"

#include "models/common/text.h"

namespace tower {

InputError::InputError(Cause cause, QString message, std::optional<Span> span)
    : m_cause(cause), m_message(std::move(message)), m_utf8(m_message.toUtf8()), m_span(span) {}

InputError InputError::at(Span span) const {
    return {m_cause, Text::tr("column %1: %2").arg(QString::number(span.start + 1), m_message), span};
}

InputError InputError::inLine(qint64 line) const {
    InputError placed(m_cause, Text::tr("line %1: %2").arg(QString::number(line), m_message));
    placed.m_line = static_cast<int>(line);
    return placed;
}

InputError InputError::within(const QString& place) const {
    return {m_cause, place.isEmpty() ? m_message : place + ": " + m_message};
}

} // namespace tower
