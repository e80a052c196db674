#include "views/rules/rule_editor.h"

#include "models/common/text.h"
#include "models/rulebook/rule_edits.h"
#include "views/dialogs/dialogs.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/rules/list_grid.h"
#include "views/rules/rule_dialogs.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace tower {
namespace {

QString hintFor(const Rule& rule) {
    if (rule.kind == Rule::Kind::Statement) {
        return RulesText::tr("This rule is a description, with no figure to override.");
    }
    if (rule.kind == Rule::Kind::List) {
        return RulesText::tr(
            "Type into a cell, or into the last row to add one. An empty figure is unknown. A built-in "
            "row cannot be removed.");
    }
    const QString builtIn =
        rule.provenance.overridden && !isOwnRule(rule.id)
            ? u' ' + RulesText::tr("Built in: %1").arg(Rulebook::builtIn()->rule(rule.id).formula.text)
            : QString();
    return (rule.formula.variables.isEmpty()
                ? RulesText::tr("A number or a formula.")
                : RulesText::tr("A formula in %1.").arg(rule.formula.variables.join(", "))) +
           builtIn;
}

} // namespace

RuleEditor::RuleEditor(ActiveRules& rules, const Observable<Look>& look)
    : m_rules(rules), m_look(look), m_name(makeParagraph({}, Tone::Normal, 1.25)), m_about(makeParagraph()),
      m_text(new QPlainTextEdit), m_grid(new ListGrid), m_source(makeSourceField()),
      m_captionedSource(makeCaptioned(RulesText::tr("Where is this from?"), m_source)),
      m_hint(makeParagraph({}, Tone::Muted, 0.9)), m_error(makeParagraph({}, Tone::Error)),
      m_apply(makePrimaryButton(RulesText::tr("Apply"))), m_revert(new QPushButton),
      m_details(new QPushButton(RulesText::tr("Edit…"))), m_chart(new QPushButton(RulesText::tr("Chart"))),
      m_observations(new QPushButton) {
    setSkin(*this, Skin::Panel);
    setMinimumWidth(260);
    setSkin(*m_text, Skin::Editor);
    m_text->setAccessibleName(RulesText::tr("The rule's value"));
    m_text->setTabChangesFocus(true);
    m_chart->setToolTip(RulesText::tr("Show it as a chart and a table, which can be exported"));
    m_source->setToolTip(RulesText::tr("Without a source, the new value counts as assumed."));
    m_observations->setToolTip(RulesText::tr("Open them in Fit"));
    auto* buttons = new FlowLayout(6, 6);
    for (QPushButton* button : {m_apply, m_revert, m_details, m_chart, m_observations}) {
        buttons->addWidget(button);
    }
    QBoxLayout* column = makeColumn(this, 7, {14, 12, 14, 12});
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_name, m_about, m_text, m_grid, m_captionedSource, m_hint, m_error}) {
        column->addWidget(part, part == m_text || part == m_grid ? 1 : 0);
    }
    column->addLayout(buttons);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] { setChanged(m_text->toPlainText() != m_value); });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        applyEdit([this] {
            return m_grid->isHidden()
                       ? withRuleEdited(*m_rules.book(), m_id, m_text->toPlainText(), m_source->text())
                       : withListEdited(*m_rules.book(), m_id, m_grid->cells(), m_look->numberFormat(),
                                        m_source->text());
        });
    });
    connect(m_grid, &QTableWidget::cellChanged, this, [this] { setChanged(m_grid->cells() != m_cells); });
    connect(m_source, &QLineEdit::returnPressed, m_apply, &QPushButton::click);
    connect(m_observations, &QPushButton::clicked, this,
            [this] { emit observationsRequested(m_rules.book()->rule(m_id)); });
    connect(m_details, &QPushButton::clicked, this,
            [this] { editOwnRule(this, m_rules, ownRuleOf(m_rules.book()->rule(m_id))); });
    connect(m_chart, &QPushButton::clicked, this, [this] { emit chartRequested(m_rules.book()->rule(m_id)); });
    connect(m_revert, &QPushButton::clicked, this,
            [this] { applyEdit([this] { return withRuleReverted(*m_rules.book(), m_id); }); });
}

void RuleEditor::showValue() {
    if (!m_grid->isHidden()) {
        m_grid->showList(m_rules.book()->rule(m_id), m_cells);
    }
    m_text->setPlainText(m_value);
    m_source->clear();
    setChanged(false);
}

void RuleEditor::setChanged(bool isChanged) {
    m_apply->setEnabled(isChanged);
    m_captionedSource->setVisible(isChanged);
    m_error->hide();
}

void RuleEditor::applyEdit(const std::function<RulebookPtr()>& edited) {
    try {
        m_rules.edit(m_name->text(), edited());
        showValue();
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
    m_name->setText(id.isEmpty() ? RulesText::tr("No rule matches.") : ruleText(rule.name));
    m_about->setText(id.isEmpty() ? QString()
                                  : QString("%1\n[%2] %3\n%4")
                                        .arg(id, confidenceLabel(origin.confidence), ruleText(origin.source),
                                             ruleText(origin.note))
                                        .trimmed());
    m_hint->setText(id.isEmpty() ? QString() : hintFor(rule));
    m_text->setReadOnly(rule.kind == Rule::Kind::Statement);
    m_revert->setEnabled(origin.overridden);
    m_revert->setText(isOwnRule(id) ? RulesText::tr("Delete") : RulesText::tr("Revert"));
    m_details->setVisible(isOwnRule(id));
    m_chart->setVisible(rule.formula.variables.size() == 1);
    m_observations->setText(
        RulesText::tr("%n observation(s)", nullptr, static_cast<int>(rule.observations.size())));
    m_observations->setVisible(!rule.observations.empty());
    m_grid->setVisible(rule.kind == Rule::Kind::List);
    m_text->setVisible(rule.kind != Rule::Kind::List);
    const QString value = rule.formula.text + ruleText(rule.statement);
    if (const ListCells cells = listCells(rule, m_look->numberFormat());
        id != m_id || value != m_value || cells != m_cells) {
        m_id = id;
        m_value = value;
        m_cells = cells;
        showValue();
    }
}

} // namespace tower
