#include "models/neutral/neutral_edits.h"

#include "models/common/error.h"

#include <QRegularExpression>

namespace tower::neutral {

std::optional<Levels> readSixLevels(QString text, DecimalMark mark) {
    for (int tier = 0; tier < tierCount; ++tier) {
        text.remove(QRegularExpression(tierName(tier) + R"(\s*[:=]?)", QRegularExpression::CaseInsensitiveOption));
    }
    // The separators that cannot be part of a number come first.
    for (const char* separator : {R"(\s*[;\t\n/|][\s;]*)", R"(,\s+)", R"(\s+)", ","}) {
        const QStringList items = text.trimmed().split(QRegularExpression(separator), Qt::SkipEmptyParts);
        // An item with a leading zero is a group of digits, as in 1,000,000,000,000,000.
        const bool isOneNumber =
            std::ranges::any_of(items, [](const QString& item) { return item.size() > 1 && item[0] == u'0'; });
        if (items.size() != tierCount || isOneNumber) {
            continue;
        }
        Levels levels;
        for (int tier = 0; tier < tierCount; ++tier) {
            levels[tier] = within(tierName(tier), [&] {
                return readCount(items[tier], 0, std::numeric_limits<qint64>::max(), mark);
            });
        }
        return levels;
    }
    return std::nullopt;
}

void markTyped(NeutralInputs& inputs, qint64 now) {
    inputs.asOf = now;
    inputs.followedSize = 0;
}

NeutralInputs afterPrestige(NeutralInputs inputs, bool takesMaxLevel, bool keepsLevels) {
    if (takesMaxLevel) {
        ++inputs.state.points.maxLevel;
    } else {
        ++inputs.state.points.production;
    }
    if (!keepsLevels) {
        inputs.state.reset();
    }
    inputs.resets.prestigeSize = 0;
    inputs.pendingBatches.clear();
    return inputs;
}

NeutralInputs afterRespec(NeutralInputs inputs, int maxLevel) {
    inputs.state.points = {inputs.state.points.total() - maxLevel, maxLevel};
    inputs.state.reset();
    inputs.pendingBatches.clear();
    return inputs;
}

NeutralInputs afterWaiting(const NeutralRules& rules, NeutralInputs inputs, const Number& seconds) {
    NeutralState& state = inputs.state;
    inputs.resources += inputs.income * seconds;
    const Number growth = rules.totalRate(state.levels, state.points.production) * seconds;
    state.sphere = std::max(state.sphere, roundedDown(state.sphere + growth));
    return inputs;
}

Number roundedUp(const Number& amount) {
    return -roundedDown(-amount);
}

Number roundedDown(const Number& amount) {
    constexpr int shownDigits = 4;
    const Number unit = Number::fromDigits("1", amount.toDecimal(20).exponent - (shownDigits - 1));
    return (amount / unit).floor() * unit;
}

} // namespace tower::neutral
