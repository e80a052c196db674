#pragma once

#include "models/report/report.h"
#include "views/common/input_bar.h"

namespace tower {

class ReportView;

/// All that a report depends on, as values.
struct ReportInputs {
    RulebookPtr book;
    Profile profile;
    NumberFormat format;
};

/// Inputs, and the report that follows them as they change. It does no work while hidden.
class Sheet : public QWidget {
public:
    using Source = std::function<Report(const ReportInputs&)>;

    Sheet(Session& session, Source source);

    InputBar& inputs() { return *m_inputs; }
    const ReportView& reportView() const { return *m_view; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void refresh();

    Session& m_session;
    Source m_source;
    InputBar* m_inputs;
    QLabel* m_problem;
    ReportView* m_view;
    bool m_stale = true;
};

} // namespace tower
