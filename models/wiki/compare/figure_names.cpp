#include "models/wiki/compare/figure_names.h"

#include "models/common/text.h"
#include "models/wiki/compare/claims.h"

namespace tower::wiki {
namespace {

QString fieldName(const QString& field) {
    const QHash<QString, QString> names{{"distance", Text::tr("first distance")},
                                        {"limit", Text::tr("limit")},
                                        {"armor", Text::tr("best armor")},
                                        {"sword", Text::tr("best sword")},
                                        {"skill_points", Text::tr("skill points")},
                                        {"size", Text::tr("sphere size")},
                                        {"price", Text::tr("price")},
                                        {"tier", Text::tr("tier")},
                                        {"level", Text::tr("level")},
                                        {"category", Text::tr("categories")},
                                        {"ship", Text::tr("ships")},
                                        {"name", Text::tr("cards")},
                                        {"game", Text::tr("where they drop")},
                                        {"ability", Text::tr("ability")}};
    return names.value(field, field);
}

QString aspectName(Target::Aspect aspect) {
    // In the order of Aspect.
    const QStringList names{{},
                            Text::tr("at the start"),
                            Text::tr("for the second level"),
                            Text::tr("for the third level"),
                            Text::tr("in total"),
                            Text::tr("at most"),
                            Text::tr("gain with each step of distance"),
                            Text::tr("factor"),
                            Text::tr("divisor"),
                            Text::tr("exponent"),
                            Text::tr("increase in percent"),
                            Text::tr("in percent"),
                            Text::tr("last distance without them"),
                            Text::tr("in one category"),
                            {}};
    return names.at(static_cast<qsizetype>(aspect));
}

QString rowName(const Rule& list, const ListRow& row) {
    if (row.labels.contains("ability")) {
        return row.label("ability").replace(u'_', u' ');
    }
    return row.labels.contains("name") ? row.label("name") : row.label(list.columns.front().name);
}

} // namespace

QString fieldSubject(const Rule& list, const QString& rowName, const QString& field) {
    return ruleText(list.name) + (rowName.isEmpty() ? QString() : ", " + rowName) + ": " + fieldName(field);
}

QString subjectOf(const Target& target) {
    const Rule& rule = *target.rule;
    if (rule.kind == Rule::Kind::List && !target.field.isEmpty()) {
        const ListRow* row = listRow(rule, target.rowKey);
        return fieldSubject(rule,
                            target.isOverall ? Text::tr("in total")
                            : row            ? rowName(rule, *row)
                                             : QString(),
                            target.field);
    }
    QStringList parts{ruleText(rule.name), aspectName(target.aspect)};
    if (target.aspect == Target::Aspect::Tier) {
        parts += Text::tr("tier %1").arg(target.derived.section(u'(', 1).section(u',', 0, 0));
    } else if (rule.kind == Rule::Kind::List && target.aspect == Target::Aspect::Whole) {
        parts += target.rowKey == u"wheel"    ? Text::tr("Lucky Wheel")
                 : target.rowKey == u"jumble" ? Text::tr("Jumble")
                                              : QString();
    }
    parts.removeAll(QString());
    return rule.kind == Rule::Kind::List ? Text::tr("%1: how many").arg(parts.join(", ")) : parts.join(", ");
}

QString inputName(const QString& variable) {
    return variable == u"d"                             ? Text::tr("distance")
           : variable == u"tier"                        ? Text::tr("tier")
           : variable == u"lvl" || variable == u"count" ? Text::tr("level")
                                                        : variable;
}

} // namespace tower::wiki
