#include "views/rules/rule_dialogs.h"

#include "models/common/text.h"
#include "models/fit/nearest_rules.h"
#include "models/formula/formula_text.h"
#include "models/formula/parser.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/searchable_list.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace tower {
namespace {

/// Shows fields for the first and last value of each variable, and follows the formula as it is typed.
class DomainFields final : public QWidget {
public:
    DomainFields(RulebookPtr book, const std::vector<OwnRule::Variable>& known)
        : m_book(std::move(book)), m_column(makeColumn(this, 8)) {
        for (const auto& [name, least, most] : known) {
            add(name, least, most);
            m_names += name;
        }
    }

    void follow(const QString& formula) {
        constexpr qsizetype mostShown = 4;
        constexpr int usualLast = 100;
        try {
            const QStringList names = unknownNames(formula, m_book.get()).mid(0, mostShown);
            // Other formulas pass arguments to this rule by position, so the known variables keep their order.
            m_names.removeIf([&](const QString& name) { return !names.contains(name); });
            m_names += names;
            m_names.removeDuplicates();
        } catch (const InputError&) {
            return;
        }
        for (const QString& name : std::as_const(m_names)) {
            if (!m_rows.contains(name)) {
                add(name, 0, usualLast);
            }
        }
        for (const auto& [name, row] : m_rows) {
            row.both->setVisible(m_names.contains(name));
        }
    }

    std::vector<OwnRule::Variable> variables() const {
        constexpr qint64 furthest = 1'000'000'000;
        std::vector<OwnRule::Variable> read;
        for (const QString& name : m_names) {
            const auto end = [&](const QLineEdit* field) {
                return within(field->accessibleName(), [&] {
                    return readCount(field->text(), -furthest, furthest,
                                     NumberFormat(Notation::Full, QLocale()).decimalMark());
                });
            };
            read.push_back({name, end(m_rows.at(name).least), end(m_rows.at(name).most)});
        }
        return read;
    }

private:
    struct Row {
        QWidget* both;
        QLineEdit* least;
        QLineEdit* most;
    };

    void add(const QString& name, qint64 least, qint64 most) {
        const Row row{new QWidget, new QLineEdit(QString::number(least)), new QLineEdit(QString::number(most))};
        QBoxLayout* fields = makeRow(row.both, 8);
        fields->addWidget(makeCaptioned(RulesText::tr("Lowest %1").arg(name), row.least));
        fields->addWidget(makeCaptioned(RulesText::tr("Highest %1").arg(name), row.most));
        m_column->addWidget(row.both);
        m_rows.emplace(name, row);
    }

    RulebookPtr m_book;
    QBoxLayout* m_column;
    std::map<QString, Row> m_rows;
    QStringList m_names;
};

QString idFromName(const QString& name) {
    static const QRegularExpression gaps(R"([^\p{L}\d]+)");
    return ownRulePrefix.toString() + name.toLower().split(gaps, Qt::SkipEmptyParts).join(u'_');
}

} // namespace

QLineEdit* makeSourceField(const QString& text) {
    auto* source = new QLineEdit(text);
    source->setPlaceholderText(RulesText::tr("Such as: seen in version 0.50"));
    return source;
}

std::optional<QString> editOwnRule(QWidget* parent, ActiveRules& rules, const OwnRule& offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(RulesText::tr("A rule of your own"));
    auto* name = new QLineEdit(offered.name);
    name->setPlaceholderText(RulesText::tr("Such as: Fire upgrade price"));
    auto* id = new QLineEdit(offered.id);
    id->setPlaceholderText(ownRulePrefix.toString());
    auto* formula = new QLineEdit(offered.formula);
    formula->setPlaceholderText("100*2.5^lvl");
    auto* domains = new DomainFields(rules.book(), offered.variables);
    QLineEdit* source = makeSourceField(offered.source);
    QObject::connect(name, &QLineEdit::textChanged, id,
                     [id](const QString& text) { id->setPlaceholderText(idFromName(text)); });
    QObject::connect(formula, &QLineEdit::textChanged, domains, &DomainFields::follow);
    QString made;
    layOutDialog(dialog,
                 {makeCaptioned(RulesText::tr("Name"), name), makeCaptioned(RulesText::tr("Formula"), formula),
                  domains, makeCaptioned(RulesText::tr("Source or game version"), source),
                  makeCaptioned(RulesText::tr("Id, by which formulas call it"), id)},
                 RulesText::tr("Save the rule"), [&] {
                     if (name->text().trimmed().isEmpty()) {
                         throw InputError(Cause::Syntax, RulesText::tr("The rule needs a name."));
                     }
                     made = id->text().trimmed().isEmpty() ? id->placeholderText() : id->text().trimmed();
                     made = isOwnRule(made) ? made : ownRulePrefix.toString() + made;
                     rules.edit(name->text(), withOwnRule(*rules.book(),
                                                          {made, name->text(), domains->variables(),
                                                           formula->text(), source->text(), offered.observations},
                                                          offered.id));
                 });
    return dialog.exec() == QDialog::Accepted ? std::optional(made) : std::nullopt;
}

std::optional<QString> adoptFittedFormula(QWidget* parent, ActiveRules& rules, const OwnRule& fitted) {
    QDialog dialog(parent);
    dialog.setWindowTitle(RulesText::tr("Make this the rule"));
    const RulebookPtr book = rules.book();
    const QString variable = fitted.variables.front().name;
    const std::vector<fit::NearRule> choices = fit::nearestRules(*book, fitted);
    QStringList texts{RulesText::tr("A new rule of your own…")};
    for (const fit::NearRule& choice : choices) {
        texts += ruleText(choice.rule->name) + ":  " + choice.rule->formula.text;
    }
    auto* list = new SearchableList(texts);
    list->setAccessibleName(RulesText::tr("Rules"));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->choose(choices.front().isLikely() ? 1 : 0);
    QLineEdit* source = makeSourceField({});
    const auto credit = [&] {
        return source->text().trimmed().isEmpty() ? fitted.source : source->text().simplified();
    };
    const Rule* chosen = nullptr;
    layOutDialog(
        dialog,
        {makeParagraph(
             RulesText::tr("Which rule is %1? The nearest come first. Every table and plan will then follow it.")
                 .arg(fitted.formula),
             Tone::Normal),
         list->makeSearchField(RulesText::tr("Search the rules")), list,
         makeCaptioned(RulesText::tr("Source or game version"), source)},
        RulesText::tr("Use it"), [&] {
            chosen = list->chosen() > 0 ? choices.at(static_cast<size_t>(list->chosen() - 1)).rule : nullptr;
            if (chosen) {
                const QString text = withVariablesAs(parseFormula(fitted.formula, {variable}, book.get()),
                                                     chosen->formula.variables);
                rules.edit(dialog.windowTitle(),
                           withRuleAmended(*book, chosen->id, text, {Confidence::Community, credit(), {}},
                                           fitted.observations));
            }
        });
    dialog.resize(520, 480);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const auto id = chosen ? chosen->id
                           : editOwnRule(parent, rules,
                                         {{}, {}, fitted.variables, fitted.formula, credit(), fitted.observations});
    return id ? std::optional(ruleText(rules.book()->rule(*id).name)) : std::nullopt;
}

} // namespace tower
