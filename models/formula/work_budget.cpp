#include "models/formula/work_budget.h"

#include "models/formula/number_storage.h"

#include <QScopedValueRollback>

namespace tower {
namespace {

struct BudgetSpent : std::exception {};

thread_local WorkBudget* currentBudget = nullptr;

// These are rough times in nanoseconds, including the time to count them. The benchmark checkRules shows how well
// they hold.
constexpr Work workPerSmallNumber = 40;
constexpr Work workPerHeapNumber = 250;
/// Reducing a fraction to lowest terms takes most of this.
constexpr Work workPerBit = 4;
/// A logarithm, or a power that is not exact, sums a series.
constexpr Work workPerSeries = 16'000;

Work workToHandle(const Number& number) {
    if (!number.isExact()) {
        return workPerHeapNumber;
    }
    // A Number holds a fraction without the heap if both its parts have up to 31 bits.
    constexpr Work smallBits = 32;
    mpq_class scratch;
    const auto bits = static_cast<Work>(NumberStorage::bits(NumberStorage::fraction(number, scratch)));
    return bits <= smallBits ? workPerSmallNumber : workPerHeapNumber + workPerBit * bits;
}

} // namespace

bool WorkBudget::run(const std::function<void()>& action) {
    const QScopedValueRollback<WorkBudget*> rollback(currentBudget, this);
    try {
        action();
        return true;
    } catch (const BudgetSpent&) {
        return false;
    }
}

WorkBudget* WorkBudget::current() {
    return currentBudget;
}

void WorkBudget::spend(Work work) {
    if (work > m_left) {
        m_left = 0;
        throw BudgetSpent();
    }
    m_left -= work;
}

void WorkBudget::spendOn(Op op, const Number& left, const Number& right, const Number& result) {
    const Work once = workToHandle(left) + workToHandle(right) + workToHandle(result);
    // Rounding and mod are made of about this many plain operations.
    constexpr Work parts = 4;
    switch (op) {
    case Op::Log:
    case Op::Log2:
    case Op::Log10:
        // These take two logarithms, and a power to see whether the result is whole.
        spend(parts * once + 3 * workPerSeries);
        break;
    case Op::Ln:
    case Op::Exp:
    case Op::Sqrt:
    case Op::Power:
        spend(once + (result.isExact() ? 2 * workPerHeapNumber : workPerSeries));
        break;
    case Op::Round:
    case Op::RoundUp:
    case Op::Trunc:
        // Rounding to digits scales by a power of ten, which can be far larger than the operands.
        if (right.isZero()) {
            spend(parts * once);
        } else {
            spend(parts * (once + workToHandle(Number(10).pow(right))) + workPerSeries);
        }
        break;
    case Op::Mod:
    case Op::RoundToMultiple:
    case Op::Quotient:
        spend(parts * once);
        break;
    default:
        spend(once);
    }
}

} // namespace tower
