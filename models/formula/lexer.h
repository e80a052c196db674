#pragma once

#include "models/formula/formula.h"

namespace tower {

struct Token {
    enum class Kind { Literal, Name, Operator, Open, Close, Comma, Colon, Percent, Root, Superscript, End };
    Kind kind = Kind::End;
    Span span;
    Op op = Op::Literal;
    Number value;
};

/// The last token is always End. The variables are needed to tell 2k (2,000) from a forgotten 2*k.
std::vector<Token> tokenise(QStringView text, const QStringList& variables);

bool isVariableName(QStringView text);

} // namespace tower
