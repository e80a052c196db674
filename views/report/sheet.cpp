#include "views/report/sheet.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/report/comparison.h"
#include "views/layout/boxes.h"
#include "views/report/compare_button.h"
#include "views/report/report_view.h"
#include "views/report/table_view.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

namespace tower {

void SheetResult::offer(const QString& id, const AnswerAction& action, const Profile& outcome) {
    if (const auto answer = std::ranges::find(report.answers, id, &Answer::id); answer != report.answers.end()) {
        answer->action = action;
        outcomes.emplace(id, outcome);
    }
}

Sheet::Sheet(const Planning& planning, Source source, Timing timing)
    : Sheet(planning, nullptr, std::move(source), timing) {}

Sheet::Sheet(const Planning& planning, const SharedWallet& sharedWallet, Source source)
    : Sheet(planning, &sharedWallet, std::move(source), Timing::AtOnce) {
    observe({&sharedWallet}, this, &Sheet::invalidateWithPinned);
}

Sheet::Sheet(const Planning& planning, const SharedWallet* sharedWallet, Source source, Timing timing)
    : m_planning(planning), m_source(std::move(source)), m_timing(timing), m_sharedWallet(sharedWallet),
      m_headStart(startAhead()), m_inputs(new InputBar(planning)), m_job(new BackgroundJob),
      m_cautions(makeParagraph({}, Tone::Normal)), m_problem(makeParagraph({}, Tone::Error)),
      m_view(new ReportView) {
    QBoxLayout* column = makeColumn(this, 3);
    column->addWidget(m_inputs);
    column->addWidget(makePinnedLine(planning.profiles, *m_inputs));
    column->addWidget(m_cautions);
    column->addWidget(m_problem);
    column->addWidget(m_job);
    column->addWidget(m_view, 1);
    m_problem->hide();
    setSkin(*m_cautions, Skin::Caution);
    m_cautions->hide();
    m_view->onAction = [this](const Answer& answer) {
        if (const auto outcome = m_outcomes.extract(answer.id)) {
            m_planning.profiles.edit(answer.action->label, outcome.mapped());
        }
    };
    observe({&planning.profiles}, this, &Sheet::invalidate);
    observe({&planning.rules, &planning.look}, this, &Sheet::invalidateWithPinned);
}

std::future<std::function<void()>> Sheet::startAhead() {
    if (m_timing != Timing::AtOnce) {
        return {};
    }
    return std::async(std::launch::async, [work = currentWork()] {
        Progress unwatched;
        return work(unwatched);
    });
}

void Sheet::invalidateWithPinned() {
    m_pinnedReport.reset();
    invalidate();
}

void Sheet::setEditor(const Editor& editor) {
    m_view->tableView().setEditor([this, editor](const CellEdit& edit) {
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
    m_stale = m_stale || m_job->isRunning();
    m_job->cancel();
}

void Sheet::invalidate() {
    m_stale = true;
    m_headStart = {};
    m_outcomes.clear();
    if (isVisible()) {
        refresh();
    }
}

BackgroundJob::Work Sheet::currentWork() {
    if (std::exchange(m_pin, m_planning.profiles.pin()) != m_planning.profiles.pin()) {
        m_pinnedReport.reset();
    }
    // Only the returned function touches the sheet, and that runs on its own thread.
    return [this, source = m_source, pin = m_pin, known = m_pinnedReport,
            inputs = ReportInputs{m_planning.book(), m_planning.profile(), m_planning.numberFormat(),
                                  m_sharedWallet ? m_sharedWallet->get() : arcade::Wallet()}](
               Progress& progress) -> std::function<void()> {
        // Answers have no room for full notation; tables and "Why?" do.
        const NumberFormat brief = inputs.format.compact();
        SheetResult result = source({inputs.book, inputs.profile, brief, inputs.wallet}, progress);
        std::shared_ptr<const Report> before = known;
        if (pin && pin->profile != inputs.profile) {
            if (!before) {
                before = std::make_shared<const Report>(within(Text::tr("Pinned inputs"), [&] {
                    return source({inputs.book, pin->profile, brief, inputs.wallet}, progress).report;
                }));
            }
            result.report = compared(std::move(result.report), *before);
        }
        return [this, result = std::move(result), before, format = inputs.format]() mutable {
            m_pinnedReport = before;
            present(std::move(result), format);
        };
    };
}

void Sheet::refresh() {
    m_stale = false;
    const auto failed = [this](const QString& cause) { complain(cause); };
    if (m_timing == Timing::InBackground) {
        m_job->start(currentWork(), failed);
    } else if (m_headStart.valid()) {
        attempt([&] { m_headStart.get()(); }, failed);
    } else {
        Progress unwatched;
        attempt([&] { currentWork()(unwatched)(); }, failed);
    }
}

void Sheet::present(SheetResult result, const NumberFormat& format) {
    m_cautions->setText(result.report.cautions.join(u' '));
    m_cautions->setHidden(result.report.cautions.isEmpty());
    m_view->setReport(std::move(result.report), format);
    m_outcomes = std::move(result.outcomes);

    complain({});
}

void Sheet::complain(const QString& problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_view->setOutdated(!problem.isEmpty());
}

} // namespace tower
