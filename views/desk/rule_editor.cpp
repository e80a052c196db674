#include "views/desk/rule_editor.h"

#include "models/common/text.h"
#include "models/desk/rule_edits.h"
#include "views/common/widgets.h"

#include <QPlainTextEdit>

namespace tower {
namespace {

QString hintFor(const Rule& rule) {
    if (rule.kind == Rule::Kind::Statement) {
        return Text::tr("This rule is a description, with no figure to override.");
    }
    if (rule.kind == Rule::Kind::List) {
        return Text::tr("Change or add rows. A built-in row cannot be removed.");
    }
    const QString builtIn =
        rule.provenance.overridden
            ? u' ' + Text::tr("Built in: %1").arg(Rulebook::builtIn()->rule(rule.id).formula.text)
            : QString();
    return (rule.formula.variables.isEmpty()
                ? Text::tr("A number or a formula.")
                : Text::tr("A formula in %1.").arg(rule.formula.variables.join(", "))) +
           builtIn;
}

} // namespace

RuleEditor::RuleEditor(ActiveRules& rules)
    : m_rules(rules), m_name(makeParagraph({}, Tone::Normal, 1.25)), m_about(makeParagraph()),
      m_text(new QPlainTextEdit), m_hint(makeParagraph({}, Tone::Muted, 0.9)),
      m_error(makeParagraph({}, Tone::Error)), m_apply(makePrimaryButton(Text::tr("Apply"))),
      m_revert(new QPushButton(Text::tr("Revert"))) {
    setObjectName("panel");
    setMinimumWidth(260);
    m_text->setObjectName("editor");
    m_text->setAccessibleName(Text::tr("The rule's value"));
    m_text->setTabChangesFocus(true);
    QBoxLayout* buttons = makeRow(nullptr, 8);
    buttons->addStretch();
    buttons->addWidget(m_revert);
    buttons->addWidget(m_apply);
    QBoxLayout* column = makeColumn(this, 7, {14, 12, 14, 12});
    for (QWidget* part : std::initializer_list<QWidget*>{m_name, m_about, m_text, m_hint, m_error}) {
        column->addWidget(part, part == m_text ? 1 : 0);
    }
    column->addLayout(buttons);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        m_apply->setEnabled(m_text->toPlainText() != m_value);
        m_error->hide();
    });
    connect(m_apply, &QPushButton::clicked, this,
            [this] { change([this] { return withRuleEdited(*m_rules.book(), m_id, m_text->toPlainText()); }); });
    connect(m_revert, &QPushButton::clicked, this,
            [this] { change([this] { return withRuleReverted(*m_rules.book(), m_id); }); });
}

void RuleEditor::change(const std::function<RulebookPtr()>& edited) {
    try {
        m_rules.edit(m_name->text(), edited());
        m_text->setPlainText(m_value);
    } catch (const InputError& error) {
        m_error->setText(error.message());
        m_error->show();
    }
}

void RuleEditor::showRule(const QString& id) {
    const Rule none;
    const Rule& rule = id.isEmpty() ? none : m_rules.book()->rule(id);
    const Provenance& origin = rule.provenance;
    setEnabled(!id.isEmpty());
    m_name->setText(id.isEmpty() ? Text::tr("No rule matches.") : ruleText(rule.name));
    m_about->setText(id.isEmpty() ? QString()
                                  : QString("%1\n[%2] %3\n%4")
                                        .arg(id, confidenceLabel(origin.confidence), ruleText(origin.source),
                                             ruleText(origin.note))
                                        .trimmed());
    m_hint->setText(id.isEmpty() ? QString() : hintFor(rule));
    m_text->setReadOnly(rule.kind == Rule::Kind::Statement);
    m_revert->setEnabled(origin.overridden);
    if (const QString value = editableText(rule); id != m_id || value != m_value) {
        m_id = id;
        m_value = value;
        m_text->setPlainText(value);
    }
}

} // namespace tower
