#include "models/report/chat_text.h"

#include "models/common/text.h"

namespace tower {
namespace {

/// With this many steps, a plan stays within the 2,000 characters of a message in Discord.
constexpr int mostStepsInChat = 15;

QString chatLineOf(const Section& section, int row, const NumberFormat& format) {
    QStringList parts;
    for (const QString& key : section.stepKeys) {
        const Column& column = section.table.column(key);
        const bool needsNoTitle = column.isText() || column.unit == Unit::Wait || column.unit == Unit::Seconds;
        const QString figure = section.table.shown(key, row, format);
        parts += needsNoTitle ? figure : column.title + ": " + figure;
    }
    return QString("%1. %2").arg(row + 1).arg(parts.join(" · "));
}

} // namespace

QString chatText(const QString& inputs, const std::vector<Answer>& answers, const Section& section,
                 const NumberFormat& format) {
    QStringList lines{inputs};
    for (const Answer& answer : answers) {
        lines += (answer.sentence() + ". " + answer.detail).trimmed();
    }
    const int steps = section.stepKeys.isEmpty() ? 0 : section.table.rowCount;
    if (steps > 0) {
        lines += section.table.title + u':';
    }
    for (int row = 0; row < std::min(steps, mostStepsInChat); ++row) {
        lines += chatLineOf(section, row, format);
    }
    if (steps > mostStepsInChat) {
        lines += Text::tr("… and %n more step(s)", nullptr, steps - mostStepsInChat);
    }
    return lines.join(u'\n').trimmed() + u'\n';
}

} // namespace tower
