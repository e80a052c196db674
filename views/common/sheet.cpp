#include "views/common/sheet.h"

#include "views/common/report_view.h"
#include "views/common/widgets.h"

namespace tower {

Sheet::Sheet(Session& session, Source source)
    : m_session(session), m_source(std::move(source)), m_inputs(new InputBar(session)),
      m_problem(makeParagraph({}, Tone::Error)), m_view(new ReportView) {
    QBoxLayout* column = makeColumn(this, 10);
    column->addWidget(m_inputs);
    column->addWidget(m_problem);
    column->addWidget(m_view, 1);
    m_problem->setObjectName("problem");
    m_problem->hide();
    for (const auto change : {&Session::profileChanged, &Session::rulesChanged, &Session::appearanceChanged}) {
        connect(&session, change, this, &Sheet::invalidate);
    }
}

void Sheet::showEvent(QShowEvent* /*event*/) {
    if (m_stale) {
        refresh();
    }
}

void Sheet::invalidate() {
    m_stale = true;
    if (isVisible()) {
        refresh();
    }
}

void Sheet::refresh() {
    m_stale = false;
    const ReportInputs inputs{m_session.rules(), m_session.profile(), m_session.numberFormat()};
    try {
        m_view->setReport(m_source(inputs), inputs.format);
        m_problem->hide();
    } catch (const InputError& error) {
        m_problem->setText(error.message());
        m_problem->show();
    }
    m_view->setEnabled(m_problem->isHidden());
}

} // namespace tower
