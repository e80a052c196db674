#include "models/wiki/compare/figure_names.h"

#include "models/common/text.h"
#include "models/wiki/compare/claims.h"

namespace tower::wiki {
namespace {

QString fieldName(const QString& field) {
    const QHash<QString, QString> names{{"distance", WikiPaneText::tr("first distance")},
                                        {"limit", WikiPaneText::tr("limit")},
                                        {"armor", WikiPaneText::tr("best armor")},
                                        {"sword", WikiPaneText::tr("best sword")},
                                        {"skill_points", WikiPaneText::tr("skill points")},
                                        {"size", WikiPaneText::tr("sphere size")},
                                        {"price", WikiPaneText::tr("price")},
                                        {"tier", WikiPaneText::tr("tier")},
                                        {"level", WikiPaneText::tr("level")},
                                        {"category", WikiPaneText::tr("categories")},
                                        {"ship", WikiPaneText::tr("ships")},
                                        {"name", WikiPaneText::tr("cards")},
                                        {"game", WikiPaneText::tr("where they drop")},
                                        {"ability", WikiPaneText::tr("ability")}};
    return names.value(field, field);
}

QString aspectName(Target::Aspect aspect) {
    // In the order of Aspect.
    const QStringList names{{},
                            WikiPaneText::tr("at the start"),
                            WikiPaneText::tr("for the second level"),
                            WikiPaneText::tr("for the third level"),
                            WikiPaneText::tr("in total"),
                            WikiPaneText::tr("at most"),
                            WikiPaneText::tr("gain with each step of distance"),
                            WikiPaneText::tr("factor"),
                            WikiPaneText::tr("divisor"),
                            WikiPaneText::tr("exponent"),
                            WikiPaneText::tr("increase in percent"),
                            WikiPaneText::tr("in percent"),
                            WikiPaneText::tr("last distance without them"),
                            WikiPaneText::tr("in one category"),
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
                            target.isOverall ? WikiPaneText::tr("in total")
                            : row            ? rowName(rule, *row)
                                             : QString(),
                            target.field);
    }
    QStringList parts{ruleText(rule.name), aspectName(target.aspect)};
    if (target.aspect == Target::Aspect::Tier) {
        parts += WikiPaneText::tr("tier %1").arg(target.derived.section(u'(', 1).section(u',', 0, 0));
    } else if (rule.kind == Rule::Kind::List && target.aspect == Target::Aspect::Whole) {
        parts += target.rowKey == u"wheel"    ? WikiPaneText::tr("Lucky Wheel")
                 : target.rowKey == u"jumble" ? WikiPaneText::tr("Jumble")
                                              : QString();
    }
    parts.removeAll(QString());
    return rule.kind == Rule::Kind::List ? WikiPaneText::tr("%1: how many").arg(parts.join(", "))
                                         : parts.join(", ");
}

QString inputName(const QString& variable) {
    return variable == u"d"                             ? WikiPaneText::tr("distance")
           : variable == u"tier"                        ? WikiPaneText::tr("tier")
           : variable == u"lvl" || variable == u"count" ? WikiPaneText::tr("level")
                                                        : variable;
}

} // namespace tower::wiki
