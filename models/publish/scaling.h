// A wiki computes in doubles, in which 25*0.38 need not be 9.5. Whole numbers are exact there, though, and the
// quotient of two of them is a whole or a half exactly when it should be. So whatever is rounded or compared is
// rewritten as one division of whole numbers:
//
//   round(d*0.38 + 1)      becomes   round((d*38 + 100) / 100)
//   floor(50 * 1.05^lvl)   becomes   floor(50 * 21^lvl / 20^lvl)
//
// This is a best effort. A root stays inexact, and whole numbers can outgrow a double, so the Publisher tries the
// result before it trusts it.
#pragma once

#include "models/formula/formula.h"

#include <functional>

namespace tower::publish {

inline bool isComparison(const Node& node) {
    return node.op >= Op::Less && node.op <= Op::NotEqual;
}

/// Returns whether the node rounds or compares this operand, so that the least error in it can change the result.
bool isDecisive(const Node& node, size_t operand);

struct Scaling {
    /// Returns the scaled form of a formula that may be called by name. Where it returns null, the callee's
    /// formula is put in place of the call.
    std::function<const Formula*(const Formula&)> callable;
    /// Splitting 1.05^x into 21^x / 20^x makes it exact for a small x, but overflows sooner.
    bool splitsPowers = true;
};

/// Returns a tree of the same value. Its roundings are Round, Floor, Ceil and Trunc of one operand, Min and Max
/// have two, and its logarithms are Ln and Log10. Throws InputError if it would be too long.
Node scaled(const Node& root, const Scaling& scaling);

} // namespace tower::publish
