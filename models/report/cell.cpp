#include "models/report/cell.h"

#include "models/common/text.h"

namespace tower {

QString shownText(const Cell& cell, Unit unit, const NumberFormat& format) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return (unit == Unit::Change && *count > 0 ? "+" : "") + format.count(*count);
    }
    if (const auto* label = std::get_if<Label>(&cell)) {
        return label->text;
    }
    if (const auto* flag = std::get_if<bool>(&cell)) {
        return *flag ? Text::tr("yes") : Text::tr("no");
    }
    if (const auto* missing = std::get_if<Missing>(&cell)) {
        return missing->shown;
    }
    const auto& value = std::get<Number>(cell);
    switch (unit) {
    case Unit::Price:
        return format.price(value);
    case Unit::Share:
        return format.percent(value);
    case Unit::Factor:
        return format.factor(value);
    case Unit::Wait:
        return value.isZero() ? Text::tr("now") : format.duration(value);
    case Unit::Seconds:
        return format.duration(value);
    case Unit::Plain:
    case Unit::Change:
    case Unit::Formula:
        break;
    }
    return format.amount(value);
}

QString dataText(const Cell& cell) {
    if (const auto* label = std::get_if<Label>(&cell)) {
        return label->id.isEmpty() ? label->text : label->id;
    }
    if (const auto* flag = std::get_if<bool>(&cell)) {
        return *flag ? "true" : "false";
    }
    const auto value = numberIn(cell);
    return value ? plainText(*value) : QString();
}

std::optional<Number> numberIn(const Cell& cell) {
    if (const auto* count = std::get_if<qint64>(&cell)) {
        return Number(*count);
    }
    const auto* value = std::get_if<Number>(&cell);
    return value ? std::optional(*value) : std::nullopt;
}

bool sortsBefore(const Cell& left, const Cell& right) {
    const bool leftMissing = std::holds_alternative<Missing>(left);
    if (leftMissing || std::holds_alternative<Missing>(right)) {
        return !leftMissing;
    }
    const auto leftNumber = numberIn(left);
    const auto rightNumber = numberIn(right);
    if (leftNumber && rightNumber) {
        return *leftNumber < *rightNumber;
    }
    const NumberFormat format;
    return shownText(left, Unit::Plain, format).localeAwareCompare(shownText(right, Unit::Plain, format)) < 0;
}

} // namespace tower
