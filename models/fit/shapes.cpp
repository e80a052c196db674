#include "models/fit/shapes.h"

#include "models/common/text.h"
#include "models/formula/parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::fit {

const std::vector<Candidate>& usualShapes() {
    static const std::vector<Candidate> shapes = [] {
        struct Core {
            QString text;
            double cost;
            size_t leastObservations;
            int degree = 0;
        };
        // These cost less than a digit, so they decide only between fits with equally long constants.
        constexpr double costOfRounding = 0.4;
        constexpr double extraForCeilOrFloor = 0.05;
        constexpr double costOfCap = 0.7;
        std::vector<Candidate> all;
        for (const auto& [core, cost, least, degree] :
             {Core{"d*a+b", 0, 1, 1}, Core{"a*b^d", 0.5, 3}, Core{"a*d^b", 1, 3}, Core{"d^2*a+d*b+c", 0.9, 4, 2},
              Core{"d^3*a+d^2*b+d*c+e", 1.8, 6, 3}}) {
            for (const QString rounding : {"", "round", "ceil", "floor"}) {
                const QString rounded = rounding.isEmpty() ? core : rounding + u'(' + core + u')';
                double extra = 0;
                if (rounding == u"round") {
                    extra = costOfRounding;
                } else if (!rounding.isEmpty()) {
                    extra = costOfRounding + extraForCeilOrFloor;
                }
                for (const bool isCapped : {false, true}) {
                    const QString text = isCapped ? "min(cap, " + rounded + u')' : rounded;
                    QStringList names =
                        unknownNames(rounded, nullptr) + (isCapped ? QStringList{"cap"} : QStringList());
                    names.move(names.indexOf("d"), 0);
                    all.push_back({parseFormula(text, names), cost + extra + (isCapped ? costOfCap : 0), true,
                                   rounding.isEmpty(), least + (isCapped ? 2 : 0), degree});
                }
            }
        }
        std::ranges::stable_sort(all, {}, &Candidate::cost);
        return all;
    }();
    return shapes;
}

Formula shapeFrom(const QString& text, const QString& variable, const Scope* scope) {
    QStringList names = unknownNames(text, scope);
    const QStringList usual{variable, "d", "lvl", "level", "x", "distance", "count", "tier", "n", "t"};
    const auto found = std::ranges::find_if(usual, [&](const QString& name) { return names.contains(name); });
    // Constants are mostly named from the start of the alphabet.
    const QString last = names.isEmpty() ? variable : std::ranges::max(names);
    QString input = variable;
    if (found != usual.end()) {
        input = *found;
    } else if (last.size() > 1 || last > u"e") {
        input = last;
    }
    names.removeAll(input);
    if (names.size() > mostFitConstants) {
        throw InputError(Cause::BeyondLimit,
                         FormulaText::tr("A shape can have at most %1 constants. This one has: %2.")
                             .arg(mostFitConstants)
                             .arg(names.join(", ")));
    }
    return parseFormula(text, QStringList{input} + names, scope);
}

QString tidied(QString text) {
    static const QList<std::pair<QRegularExpression, QString>> rewrites{
        {QRegularExpression(R"(d(\^\d)?\*0\+)"), ""},
        {QRegularExpression(R"(\+0(?![\d.]))"), ""},
        {QRegularExpression(R"((\+|^|(?<=[( ]))(d(?:\^\d)?)\*\(-([^()]+)\))"), "-\\2*\\3"},
        {QRegularExpression(R"((?:\+|^)\(-([^()]+)\))"), "-\\1"},
        {QRegularExpression(R"(\*1(?![\d.e^])|(?<![^( ])1\*)"), ""}};
    for (const auto& [pattern, replacement] : rewrites) {
        text.replace(pattern, replacement);
    }
    return text;
}

} // namespace tower::fit
