#pragma once

#include "models/report/report.h"
#include "views/inputs/input_bar.h"
#include "views/state/background_job.h"
#include "views/state/playing.h"

#include <future>

namespace tower {

class ReportView;

/// All that a report depends on, as values, so that it can be worked out on any thread.
struct ReportInputs {
    RulebookPtr book;
    Profile profile;
    NumberFormat format;
    arcade::Wallet wallet;
};

struct SheetResult {
    SheetResult(Report shown) : report(std::move(shown)) {}

    /// Gives the answer of this id a button that makes the profile so, unless it is not possible.
    void offer(const QString& id, const AnswerAction& action, const Profile& outcome);

    Report report;
    /// By the answer's id.
    std::map<QString, Profile> outcomes;
};

/// Inputs, and the report that follows them as they change. It follows nothing while hidden.
class Sheet : public QWidget {
public:
    using Source = std::function<SheetResult(const ReportInputs&, Progress&)>;
    enum class Timing { AtOnce, InBackground };

    Sheet(const Planning& planning, Source source, Timing timing = Timing::AtOnce);
    /// For a report that reads the wallet, which is otherwise empty.
    Sheet(const Planning& planning, const SharedWallet& sharedWallet, Source source);

    InputBar& inputs() { return *m_inputs; }
    /// Applies what is typed into a table's editable columns, or throws InputError.
    using Editor = std::function<void(Profile&, const QString& row, const QString& key, const QString& text)>;
    void setEditor(const Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Sheet(const Planning& planning, const SharedWallet* sharedWallet, Source source, Timing timing);

    void invalidate();
    void invalidateWithPinned();
    BackgroundJob::Work currentWork();
    std::future<std::function<void()>> startAhead();
    void refresh();
    void present(SheetResult result, const NumberFormat& format);
    void complain(const QString& problem);

    const Planning& m_planning;
    Source m_source;
    Timing m_timing;
    const SharedWallet* m_sharedWallet;
    /// Empty while a newer report is being worked out.
    std::map<QString, Profile> m_outcomes;
    /// The report of the pinned inputs, kept while all that it depends on stays the same.
    std::shared_ptr<const Report> m_pinnedReport;
    std::optional<Pin> m_pin;
    /// The first report, worked out on another core while the page is built. Empty once shown or outdated.
    std::future<std::function<void()>> m_headStart;
    bool m_stale = true;
    // After the head start, so that it runs while these are built.
    InputBar* m_inputs;
    BackgroundJob* m_job;
    QLabel* m_cautions;
    QLabel* m_problem;
    ReportView* m_view;
};

} // namespace tower
