// What the buttons on a finding do.
#include "models/common/text.h"
#include "models/fit/observation_table.h"
#include "models/wiki/corrections.h"
#include "views/dialogs/message_boxes.h"
#include "views/wiki/correct_all_dialog.h"
#include "views/wiki/finding_dialogs.h"
#include "views/wiki/source_view.h"
#include "views/wiki/wiki_checker.h"

namespace tower::wiki {

const Finding* WikiChecker::findingToActOn() {
    if (!m_fresh || !m_selected || m_source->isInView(*m_selected)) {
        return m_fresh ? m_selected : nullptr;
    }
    m_source->scrollTo(*m_selected);
    showCard();
    return nullptr;
}

void WikiChecker::correct() {
    if (const Finding* selected = findingToActOn(); selected && selected->correction) {
        const Finding finding = *selected;
        const Span span = finding.correction->span;
        const QString replaced = m_source->source().mid(span.start, span.length);
        m_source->apply(*finding.correction);
        m_source->setFocus();
        m_status->setText(Text::tr("Line %1 now has %2 instead of %3. Ctrl+Z takes it back.")
                              .arg(QString::number(finding.line), finding.correction->text, replaced));
    }
}

void WikiChecker::correctAll() {
    const QString text = m_source->source();
    // A copy, since a check that ends while the dialog is open replaces the original.
    const PageCheck check = m_check;
    if (const auto findings = m_fresh ? chooseCorrections(this, *check.book, text, check) : std::vector<Finding>();
        !findings.empty()) {
        m_source->apply(joinedCorrection(text, findings));
        m_source->setFocus();
        m_status->setText(Text::tr("Corrected. Ctrl+Z takes it back."));
    }
}

void WikiChecker::adopt() {
    const Finding* selected = findingToActOn();
    const auto adoption = selected ? selected->adoption : nullptr;
    const auto source = adoption ? askForSource(this, *selected, adoptionSource(m_page.shown())) : std::nullopt;
    if (!source) {
        return;
    }
    try {
        m_rules.edit(Text::tr("Adopt"), withAdopted(*m_rules.book(), *adoption, *source));
        m_status->setText(Text::tr("The rules now follow the page. Edit > Undo takes it back."));
    } catch (const InputError& error) {
        showError(this, Text::tr("The rules are unchanged"), error.message());
    }
}

void WikiChecker::checkAs() {
    const Finding* selected = findingToActOn();
    const QString place = selected ? selected->place : QString();
    if (const auto fact = selected ? askWhichFact(this, m_rules.book(), *selected) : std::nullopt) {
        m_pairings.set(place, fact);
        checkText();
        checkHistory();
    }
}

void WikiChecker::disown() {
    if (const Finding* selected = findingToActOn()) {
        m_pairings.set(selected->place,
                       m_pairings.all().contains(selected->place) ? std::nullopt : std::optional(QString()));
        checkText();
        checkHistory();
    }
}

void WikiChecker::sendToFit() {
    if (const Finding* selected = findingToActOn()) {
        const Rulebook& book = *m_rules.book();
        const markup::Document document = PageChecker(m_rules.book()).read(m_page.shown());
        m_openFit(fit::joinedObservations(fit::columnAround(document, selected->visible.start)),
                  book.has(selected->ruleId) ? book.rule(selected->ruleId).formula.variables.value(0) : QString());
    }
}

} // namespace tower::wiki
