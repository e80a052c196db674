#include "views/wiki/wiki_checker.h"

#include "models/common/text.h"
#include "models/fit/observation_table.h"
#include "models/wiki/correct/corrections.h"
#include "models/wiki/published_pages.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/report/export_menu.h"
#include "views/report/job_progress_bar.h"
#include "views/wiki/correct_all_dialog.h"
#include "views/wiki/finding_card.h"
#include "views/wiki/finding_dialogs.h"
#include "views/wiki/findings_panel.h"
#include "views/wiki/page_editor.h"
#include "views/wiki/source_view.h"

#include <QMenu>
#include <QMimeData>
#include <QPushButton>

#include <algorithm>

namespace tower::wiki {

WikiChecker::WikiChecker(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder,
                         SavedPairings& pairings)
    : m_rules(rules), m_editor(new PageEditor(folder)), m_page(m_editor->page()), m_source(&m_editor->source()),
      m_findings(new FindingsPanel), m_card(new FindingCard), m_pairings(pairings) {
    setAcceptDrops(true);
    QBoxLayout* side = makeColumn(nullptr, 10);
    side->addWidget(m_findings, 1);
    side->addWidget(m_card);
    QBoxLayout* jobs = makeRow(nullptr, 10);
    jobs->addWidget(new JobProgressBar(m_textJob));
    jobs->addWidget(new JobProgressBar(m_historyJob));
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(jobs);
    column->addWidget(new SideBySide(m_editor, widgetOf(side), {.sidePercent = 50, .stackedHeight = 190}), 1);

    connect(m_editor, &PageEditor::textChanged, this, &WikiChecker::checkText);
    connect(m_editor, &PageEditor::fileOpened, this, [this] {
        m_findings->setHistory(std::nullopt);
        checkHistory();
    });
    connect(m_editor, &PageEditor::revisionChosen, m_findings, &FindingsPanel::leaveHistory);
    connect(m_editor, &PageEditor::exportMenuOpening, this, [this, &look](QMenu& menu) {
        const Table table = m_findings->table();
        menu.addSection(table.title);
        addTableExports(menu, table, look->numberFormat());
    });
    connect(&m_textJob, &BackgroundJob::failed, this, [this](const QString& cause) {
        showCheck({});
        m_findings->setProblem(cause);
    });
    connect(&m_historyJob, &BackgroundJob::failed, this,
            [this](const QString& cause) { m_editor->setStatus(WikiPaneText::tr("No history: %1").arg(cause)); });
    connect(m_source, &SourceView::findingVisited, m_findings, &FindingsPanel::selectFinding);
    connect(m_findings, &FindingsPanel::selectionChanged, this, &WikiChecker::followSelection);
    connect(m_source, &SourceView::scrolled, this, &WikiChecker::showCard);
    connect(m_card->correct, &QPushButton::clicked, this, &WikiChecker::correct);
    connect(m_card->correctAll, &QPushButton::clicked, this, &WikiChecker::correctAll);
    connect(m_card->adopt, &QPushButton::clicked, this, &WikiChecker::adopt);
    connect(m_card->checkAs, &QPushButton::clicked, this, &WikiChecker::checkAs);
    connect(m_card->disown, &QPushButton::clicked, this, &WikiChecker::disown);
    connect(m_card->fit, &QPushButton::clicked, this, &WikiChecker::sendToFit);

    observe({&rules, &pairings}, this, [this] {
        m_rulesChanged = true;
        m_editor->setStatus({});
        checkAll();
    });
    observe({&look}, this, &WikiChecker::followSelection);

    m_findings->setHistory(std::nullopt);
    checkText();
}

void WikiChecker::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void WikiChecker::dropEvent(QDropEvent* event) {
    m_editor->replaceWith(*event->mimeData());
}

void WikiChecker::showEvent(QShowEvent* /*event*/) {
    checkAll();
}

void WikiChecker::checkAll() {
    if (isVisible() && std::exchange(m_rulesChanged, false)) {
        checkText();
        checkHistory();
    }
}

void WikiChecker::checkText() {
    m_fresh = false;
    m_textJob.start(
        [book = m_rules.book(), pairings = m_pairings.all(), revision = m_page.shown()](Progress& progress) {
            return PageChecker(book, {true, pairings}).check(revision, progress);
        },
        [this](PageCheck check) {
            showCheck(std::move(check));
            m_findings->setCheck(m_check, m_source->textCursor().position());
        });
}

void WikiChecker::showCheck(PageCheck check) {
    m_selected = nullptr;
    m_check = std::move(check);
    m_fresh = true;
    m_source->setFindings(m_check.findings);
    m_card->correctAll->setEnabled(!correctable(m_check, Corrections::All).empty());
}

void WikiChecker::checkHistory() {
    m_historyJob.cancel();
    // A draft holds edited texts, which say nothing of what the page's editors changed.
    if (m_page.file()->revisions.size() < 2 || m_page.origin() == PageDrafts::Origin::Draft) {
        return;
    }
    m_historyJob.start(
        [book = m_rules.book(), pairings = m_pairings.all(), file = m_page.file()](Progress& progress) {
            PageChecker checker(book, {false, pairings});
            return historyOf(checker, *file, progress);
        },
        [this](const History& history) {
            m_changes = history.places;
            m_findings->setHistory(history.table);
            m_editor->annotateRevisions(history.remarks);
        });
}

WikiChecker::History WikiChecker::historyOf(PageChecker& checker, const markup::PageFile& file,
                                            Progress& progress) {
    const std::vector<PageCheck> checks = checkRevisions(checker, file.revisions, progress);
    const std::vector<FigureChange> changes = figureChanges(file.revisions, checks);
    History history{historyTable(file.revisions, changes), {}, {}};
    for (const FigureChange& change : changes) {
        history.places.push_back(
            {change.revision, change.after ? std::optional(change.after->span.start) : std::nullopt});
    }
    for (const PageCheck& check : checks) {
        const auto differing =
            static_cast<int>(std::ranges::count(check.findings, Status::Differs, &Finding::status));
        history.remarks +=
            differing > 0 ? WikiPaneText::tr("%n difference(s) as exported", nullptr, differing) : QString();
    }
    return history;
}

void WikiChecker::followSelection() {
    const auto change = m_findings->currentChange();
    if (change && rowOf(m_changes, *change).revision != m_page.shownIndex()) {
        m_editor->showRevision(static_cast<int>(rowOf(m_changes, *change).revision));
    }
    if (!m_fresh) {
        return;
    }
    m_selected = nullptr;
    if (const auto index = m_findings->currentFinding()) {
        m_selected = &rowOf(m_check.findings, *index);
    } else if (change) {
        const auto found = std::ranges::find_if(m_check.findings, [&](const Finding& finding) {
            return finding.span.start == rowOf(m_changes, *change).position;
        });
        m_selected = found == m_check.findings.end() ? nullptr : &*found;
    }
    m_source->reveal(m_selected);
    showCard();
    if (const markup::Revision& edit = m_page.file()->revisions[m_page.shownIndex()]; change) {
        m_editor->setStatus(edit.comment.isEmpty() ? edit.editor : edit.editor + ": " + edit.comment.left(300));
    }
}

void WikiChecker::showCard() {
    if (m_fresh) {
        m_card->showFinding(*m_rules.book(), m_selected,
                            {m_selected && m_source->isInView(*m_selected),
                             m_selected && m_pairings.all().contains(m_selected->place),
                             m_selected && invitesFit(m_check, *m_selected)});
    }
}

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
        m_editor->setStatus(WikiPaneText::tr("Line %1 now has %2 instead of %3. Ctrl+Z takes it back.")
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
        m_editor->setStatus(WikiPaneText::tr("Corrected. Ctrl+Z takes it back."));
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
        m_rules.edit(WikiPaneText::tr("Adopt"), withAdopted(*m_rules.book(), *adoption, *source));
        m_editor->setStatus(WikiPaneText::tr("The rules now follow the page. Edit > Undo takes it back."));
    } catch (const InputError& error) {
        showError(this, WikiPaneText::tr("The rules are unchanged"), error.message());
    }
}

void WikiChecker::checkAs() {
    const Finding* selected = findingToActOn();
    const QString place = selected ? selected->place : QString();
    if (const auto fact = selected ? askWhichFact(this, m_rules.book(), *selected) : std::nullopt) {
        m_pairings.set(place, fact);
    }
}

void WikiChecker::disown() {
    if (const Finding* selected = findingToActOn()) {
        m_pairings.set(selected->place,
                       m_pairings.all().contains(selected->place) ? std::nullopt : std::optional(QString()));
    }
}

void WikiChecker::sendToFit() {
    if (const Finding* selected = findingToActOn()) {
        const Rulebook& book = *m_rules.book();
        // The finding's place counts in the text as the check saw it, with the values of its calls.
        publish::Publisher publisher(m_check.book, publish::Target::Lua);
        RuleCalls calls(publisher);
        const markup::Document document =
            PageChecker::read(m_page.shown(), [&](const markup::RuleCall& call) { return calls.answer(call); });
        try {
            emit fitWanted(fit::columnAround(document, selected->visible.start),
                           book.has(selected->ruleId) ? book.rule(selected->ruleId).formula.variables.value(0)
                                                      : QString());
        } catch (const InputError& error) {
            showError(this, WikiPaneText::tr("Nothing to fit"), error.message());
        }
    }
}

} // namespace tower::wiki
