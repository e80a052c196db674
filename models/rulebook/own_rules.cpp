#include "models/rulebook/own_rules.h"

#include "models/common/text.h"
#include "models/formula/lexer.h"
#include "models/formula/number_reader.h"

#include <algorithm>

namespace tower {
namespace {

Domain readDomain(const Json& ends) {
    constexpr qint64 largestEnd = 1'000'000'000;
    if (ends.type() != Json::Type::Array || ends.items().size() != 2) {
        throw InputError(Cause::Syntax, Text::tr("A variable needs its first and last value, such as [0, 100]."));
    }
    const qint64 least = readCount(ends.items()[0].toText(), -largestEnd, largestEnd);
    return {QString::number(least), QString::number(readCount(ends.items()[1].toText(), least, largestEnd))};
}

} // namespace

Rule declaredOwnRule(const QString& id, const Json& entry) {
    if (!std::ranges::all_of(id.split(u'.'), [](const QString& part) { return isVariableName(part); })) {
        throw InputError(Cause::Syntax,
                         Text::tr("An id of your own is words with points between them, such as my.fire.cost."));
    }
    Rule rule;
    rule.id = rule.formula.id = rule.name = id;
    if (entry.type() != Json::Type::Object) {
        return rule;
    }
    const QString name = entry.textOr(u"name").simplified();
    rule.name = name.isEmpty() ? id : name;
    const Json none = Json::object();
    const Json& variables = entry.find(u"variables") ? entry.at(u"variables") : none;
    constexpr size_t mostVariables = 3;
    if (within("variables", [&] { return variables.members().size(); }) > mostVariables) {
        throw InputError(Cause::BeyondLimit, Text::tr("A rule can have at most %1 variables.").arg(mostVariables));
    }
    for (const Json::Member& variable : variables.members()) {
        if (!isVariableName(variable.key)) {
            throw InputError(Cause::Syntax, Text::tr("The variable needs a name such as d or lvl."));
        }
        rule.formula.variables += variable.key;
        rule.domains.push_back(within(variable.key, [&] { return readDomain(variable.value); }));
    }
    return rule;
}

} // namespace tower
