#include "views/report/sheet.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/report/comparison.h"
#include "views/inputs/folding_inputs.h"
#include "views/layout/boxes.h"
#include "views/report/compare_button.h"
#include "views/report/job_progress_bar.h"
#include "views/report/report_view.h"
#include "views/report/table_view.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

namespace tower {

void SheetResult::offer(const QString& id, const AnswerAction& action, const Profile& outcome) {
    if (const auto answer = std::ranges::find(report.answers, id, &Answer::id); answer != report.answers.end()) {
        answer->actions.push_back(action);
        outcomes.emplace(std::pair(id, action.label), outcome);
    }
}

Sheet::Sheet(const Planning& planning, Source source, Timing timing)
    : Sheet(planning, nullptr, std::move(source), timing) {}

Sheet::Sheet(const Planning& planning, const SharedWallet& sharedWallet, Source source)
    : Sheet(planning, &sharedWallet, std::move(source), Timing::AtOnce) {
    observe({&sharedWallet}, this, &Sheet::invalidateWithPinned);
}

Sheet::Sheet(const Planning& planning, const SharedWallet* sharedWallet, Source source, Timing timing)
    : m_planning(planning), m_source(std::move(source)), m_timing(timing), m_sharedWallet(sharedWallet) {
    if (timing == Timing::AtOnce) {
        m_headStart.emplace(currentRequest());
    }
    buildWidgets();
    m_expiry.setSingleShot(true);
    m_expiry.setTimerType(Qt::PreciseTimer);
    connect(&m_expiry, &QTimer::timeout, this, &Sheet::refresh);
    connect(&m_job, &BackgroundJob::failed, this, &Sheet::showProblem);
    observe({&planning.profiles}, this, &Sheet::invalidate);
    observe({&planning.rules, &planning.look}, this, &Sheet::invalidateWithPinned);
}

Sheet::HeadStart::HeadStart(const Request& request)
    : computed(std::make_shared<std::optional<Computed>>()),
      task([request, result = computed](Progress& progress) { *result = compute(request, progress); }) {}

void Sheet::buildWidgets() {
    m_inputs = new InputBar(m_planning);
    m_folding = new FoldingInputs(m_planning, m_inputs);
    m_cautions = makeParagraph({}, Tone::Normal);
    m_problem = makeParagraph({}, Tone::Error);
    m_view = new ReportView;
    m_view->describeInputsWith([this] { return m_inputs->summary(); });
    QBoxLayout* column = makeColumn(this, 3);
    column->addWidget(m_folding);
    column->addWidget(makePinnedLine(m_planning.profiles, *m_inputs));
    column->addWidget(m_cautions);
    column->addWidget(m_problem);
    column->addWidget(new JobProgressBar(m_job));
    column->addWidget(m_view, 1);
    m_problem->hide();
    setSkin(*m_cautions, Skin::Caution);
    m_cautions->hide();
    connect(m_view, &ReportView::actionTriggered, this, [this](const QString& id, const AnswerAction& action) {
        if (const auto outcome = m_outcomes.find({id, action.label}); outcome != m_outcomes.end()) {
            // The edit clears the outcomes, so it gets a copy.
            m_planning.profiles.edit(action.label, Profile(outcome->second));
        }
        m_inputs->focusField(action.field);
    });
}

void Sheet::allowFolding() {
    m_folding->allowFolding();
}

void Sheet::invalidateWithPinned() {
    m_pinnedReport.reset();
    invalidate();
}

void Sheet::setEditor(const Editor& editor) {
    m_view->tableView().setEditable(true);
    connect(&m_view->tableView(), &TableView::cellEdited, this, [this, editor](const CellEdit& edit) {
        try {
            Profile changed = m_planning.profile();
            editor(changed, edit.row, edit.key, edit.text);
            m_planning.profiles.edit(edit.title, changed);
        } catch (const InputError& error) {
            m_view->showEditProblem(error.within(ruleText(edit.row) + ", " + edit.title).message());
        }
    });
}

void Sheet::showEvent(QShowEvent* /*event*/) {
    if (m_stale) {
        refresh();
    }
}

void Sheet::hideEvent(QHideEvent* /*event*/) {
    m_stale = m_stale || m_job.isRunning() || m_expiry.isActive();
    m_expiry.stop();
    m_job.cancel();
}

void Sheet::invalidate() {
    m_stale = true;
    m_headStart.reset();
    m_outcomes.clear();
    if (isVisible()) {
        refresh();
    }
}

Sheet::Request Sheet::currentRequest() {
    if (m_pin != m_planning.profiles.pin()) {
        m_pin = m_planning.profiles.pin();
        m_pinnedReport.reset();
    }
    // Answers have no room for full notation. Tables and "Why?" get the user's own format when they are shown.
    Request request{m_source,
                    {m_planning.book(), m_planning.profile(), m_planning.numberFormat().compact(),
                     m_sharedWallet ? m_sharedWallet->get() : arcade::Wallet()},
                    std::nullopt,
                    m_pinnedReport};
    if (m_pin && m_pin->profile != request.inputs.profile) {
        request.pinnedProfile = m_pin->profile;
    }
    return request;
}

Sheet::Computed Sheet::compute(const Request& request, Progress& progress) {
    Computed computed{request.source(request.inputs, progress), request.pinnedReport};
    if (!request.pinnedProfile) {
        return computed;
    }
    if (!computed.pinnedReport) {
        ReportInputs pinned = request.inputs;
        pinned.profile = *request.pinnedProfile;
        computed.pinnedReport = std::make_shared<const Report>(
            within(Text::tr("Pinned inputs"), [&] { return request.source(pinned, progress).report; }));
    }
    computed.result.report = compared(std::move(computed.result.report), *computed.pinnedReport);
    return computed;
}

Sheet::Computed Sheet::computeAtOnce() {
    if (m_headStart) {
        m_headStart->task.wait();
        Computed computed = std::move(m_headStart->computed->value());
        m_headStart.reset();
        return computed;
    }
    Progress neverCancelled;
    return compute(currentRequest(), neverCancelled);
}

void Sheet::refresh() {
    m_stale = false;
    m_expiry.stop();
    if (m_timing == Timing::InBackground) {
        m_job.start([request = currentRequest()](Progress& progress) { return compute(request, progress); },
                    [this](Computed computed) { present(std::move(computed)); });
    } else {
        attempt([this] { present(computeAtOnce()); }, [this](const QString& cause) { showProblem(cause); });
    }
}

void Sheet::present(Computed computed) {
    Report& report = computed.result.report;
    m_pinnedReport = computed.pinnedReport;
    for (Answer& answer : report.answers) {
        answer = answer.inOneNotation(m_planning.numberFormat());
    }
    m_cautions->setText(report.cautions.join(u' '));
    m_cautions->setHidden(report.cautions.isEmpty());
    if (report.secondsValid) {
        m_expiry.start(std::chrono::seconds(*report.secondsValid));
    }
    m_view->setRules(m_planning.book());
    m_view->setReport(std::move(report), m_planning.numberFormat());
    m_outcomes = std::move(computed.result.outcomes);
    showProblem({});
}

void Sheet::showProblem(const QString& problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_view->setOutdated(!problem.isEmpty());
}

} // namespace tower
