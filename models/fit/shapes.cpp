#include "models/fit/shapes.h"

#include "models/common/text.h"
#include "models/fit/shape_fit.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tower::fit {

namespace {

struct Core {
    QString text;
    double cost = 0;
    int degree = 0;
    int estimatedConstants = 0;
};

void addRoundings(const Core& core, bool isCapped, std::vector<Candidate>& shapes) {
    // These cost less than a digit, so they decide only between fits with equally long constants.
    constexpr double costOfCap = 0.7;
    for (const auto& [rounding, cost] :
         {std::pair<QString, double>("", 0), {"round", 0.4}, {"ceil", 0.45}, {"floor", 0.45}}) {
        const QString rounded = rounding.isEmpty() ? core.text : rounding + u'(' + core.text + u')';
        QStringList names = unknownNames(rounded, nullptr) + (isCapped ? QStringList{"cap"} : QStringList());
        names.move(names.indexOf("d"), 0);
        shapes.push_back({parseFormula(isCapped ? "min(cap, " + rounded + u')' : rounded, names),
                          core.cost + cost + (isCapped ? costOfCap : 0), true, rounding.isEmpty(), core.degree,
                          core.estimatedConstants});
    }
}

/// Finds the factor above 1 for which the totals of `more` and of `fewer` prices stand in a ratio with this
/// logarithm.
std::optional<double> factorOfTotals(double fewer, double more, double logarithm) {
    const auto logarithmOfTotal = [](double count, double rate) {
        return count * rate + std::log1p(-std::exp(-count * rate));
    };
    if (fewer <= 0 || logarithm <= std::log(more / fewer)) {
        return std::nullopt;
    }
    // The rate is the factor's logarithm, and the ratio grows with it.
    constexpr int halvings = 60;
    constexpr double highestRate = 100;
    double low = 0;
    double high = highestRate;
    for (int halving = 0; halving < halvings; ++halving) {
        const double rate = (low + high) / 2;
        (logarithmOfTotal(more, rate) - logarithmOfTotal(fewer, rate) < logarithm ? low : high) = rate;
    }
    return std::exp(low);
}

} // namespace

const std::vector<Candidate>& usualShapes() {
    static const std::vector<Candidate> shapes = [] {
        std::vector<Candidate> all;
        for (const Core& core : {Core{"d*a+b", 0, 1}, Core{"a*b^d", 0.5}, Core{"a*b^(d-1)", 0.6}, Core{"a*d^b", 1},
                                 Core{"d^2*a+d*b+c", 0.9, 2}, Core{"d^3*a+d^2*b+d*c+e", 1.8, 3}}) {
            addRoundings(core, false, all);
            addRoundings(core, true, all);
        }
        // This is the total of a*d^2, whose thirds and sixths no decimal constants give.
        addRoundings({"a*d*(d+1)*(2*d+1)/6", 3}, false, all);
        std::ranges::stable_sort(all, {}, &Candidate::cost);
        return all;
    }();
    return shapes;
}

std::vector<Candidate> runningTotalShapes(std::span<const Observation> observations) {
    const Observation& middle = observations[(observations.size() - 1) / 2];
    const Observation& last = observations.back();
    std::vector<Candidate> shapes;
    if (middle.figure.value.sign() <= 0 || last.figure.value.sign() <= 0) {
        return shapes;
    }
    const double logarithm = (last.figure.value / middle.figure.value).magnitude() * std::log(10.0);
    // A table that counts from 0 may have the first price in the total of level 0.
    for (const int first : {0, 1}) {
        const auto estimate =
            factorOfTotals(middle.input.toDouble() + first, last.input.toDouble() + first, logarithm);
        constexpr int mostDigits = 5;
        Number previous = 1;
        for (int digits = 1; estimate && digits <= mostDigits; ++digits) {
            const Number factor = readNumber(QString::number(*estimate, 'e', digits - 1));
            if (std::exchange(previous, factor) != factor && factor > 1) {
                const QString total = QString("a*(%1^%2-1)").arg(plainText(factor), first == 0 ? "d" : "(d+1)");
                constexpr double costOfTotal = 1.5;
                addRoundings({factor == 2 ? total : total + u'/' + plainText(factor - 1),
                              costOfTotal + costOf(factor), 0, 1},
                             false, shapes);
            }
        }
    }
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
