#include "views/wiki/finding_dialogs.h"

#include "models/common/text.h"
#include "models/wiki/compare/figure_names.h"
#include "models/wiki/match/pairings.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/searchable_list.h"
#include "views/style/labels.h"

#include <QLineEdit>
#include <QMap>

namespace tower::wiki {

std::optional<QString> askWhichFact(QWidget* parent, const RulebookPtr& book, const Finding& finding) {
    QDialog dialog(parent);
    dialog.setWindowTitle(WikiPaneText::tr("Check as"));
    QMap<QString, QString> facts;
    for (const Fact& fact : compiled<Facts>(book)->all()) {
        if (const QString subject = subjectOf(fact.target); !facts.contains(subject) || fact.id == finding.fact) {
            facts.insert(subject, fact.id);
        }
    }
    auto* list = new SearchableList(facts.keys());
    list->setAccessibleName(WikiPaneText::tr("Rules"));
    const QStringList ids = facts.values();
    list->choose(static_cast<int>(ids.indexOf(finding.fact)));
    auto* formula = new QLineEdit(formulaOfPairing(finding.fact));
    formula->setPlaceholderText(WikiPaneText::tr("Such as 100*2.5^lvl, where lvl is the first column"));
    list->setEnabled(formula->text().isEmpty());
    QObject::connect(formula, &QLineEdit::textChanged, list,
                     [list](const QString& text) { list->setEnabled(text.trimmed().isEmpty()); });
    QString chosen;
    layOutDialog(
        dialog,
        {makeParagraph(WikiPaneText::tr(
                           "What is %1 on line %2? In a table, your choice holds for the column. It is remembered.")
                           .arg(finding.found, QString::number(finding.line)),
                       Tone::Normal),
         list->makeSearchField(WikiPaneText::tr("Search the rules")), list,
         makeCaptioned(WikiPaneText::tr("Or a formula of your own"), formula)},
        WikiPaneText::tr("Check"), [&] {
            chosen = list->isEnabled() ? ids.value(list->chosen()) : pairingWithFormula(*book, formula->text());
            if (chosen.isEmpty()) {
                throw InputError(Cause::Syntax, WikiPaneText::tr("Choose a rule, or type a formula."));
            }
        });
    QObject::connect(list, &SearchableList::doubleClicked, &dialog, [&] {
        chosen = ids.value(list->chosen());
        dialog.accept();
    });
    dialog.resize(480, 500);
    return dialog.exec() == QDialog::Accepted ? std::optional(chosen) : std::nullopt;
}

std::optional<QString> askForSource(QWidget* parent, const Finding& finding, const QString& offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(WikiPaneText::tr("Adopt the page's figure"));
    auto* source = new QLineEdit(offered);

    source->setPlaceholderText(WikiPaneText::tr("Such as: seen in version 0.50"));
    layOutDialog(
        dialog,
        {makeParagraph(
             WikiPaneText::tr("Every table and plan will then use %1 for: %2.").arg(finding.found, finding.subject),
             Tone::Normal),
         makeCaptioned(WikiPaneText::tr("Source or game version"), source)},
        WikiPaneText::tr("Adopt"));

    return dialog.exec() == QDialog::Accepted ? std::optional(source->text()) : std::nullopt;
}

} // namespace tower::wiki
