#pragma once

#include "models/report/advice.h"
#include "views/inputs/input_bar.h"
#include "views/state/background_job.h"
#include "views/state/playing.h"

#include <QDateTime>
#include <QTimer>

namespace tower {

class FoldingInputs;
class ReportView;

/// All that a report depends on, as values, so that it can be worked out on any thread.
struct ReportInputs {
    RulebookPtr book;
    Profile profile;
    NumberFormat format;
    arcade::Wallet wallet;
    QDateTime now = QDateTime::currentDateTime();
};

struct SheetResult {
    SheetResult(Report shown) : report(std::move(shown)) {}
    /// Each of the advice's buttons replaces that part of the profile.
    template <typename Inputs>
    SheetResult(Advice<Inputs> advice, Profile profile, Inputs Profile::* part) : report(std::move(advice.report)) {
        for (const auto& [answerId, action, inputs] : advice.offers) {
            profile.*part = inputs;
            offer(answerId, action, profile);
        }
    }

    /// Gives the answer with this id a button that changes the profile to `outcome`. It does nothing if the report
    /// has no such answer.
    void offer(const QString& id, const AnswerAction& action, const Profile& outcome);

    Report report;
    /// By the answer's id and the button's label.
    using Outcomes = std::map<std::pair<QString, QString>, Profile>;
    Outcomes outcomes;
};

/// A page of input fields over the report that follows them. Given a function from the profile to a report, it
/// provides live results, Compare, "Why?" and exports:
///
///     auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) { return forgeReport(in.profile);
///     });
///
/// The fields are then added to `inputs()`. A hidden sheet works nothing out, and catches up when it is shown.
class Sheet : public QWidget {
public:
    using Source = std::function<SheetResult(const ReportInputs&, Progress&)>;
    /// A report that can take longer than a frame is worked out in the background.
    enum class Timing { AtOnce, InBackground };

    Sheet(const Planning& planning, Source source, Timing timing = Timing::AtOnce);
    /// For a report that reads the wallet, which is otherwise empty.
    Sheet(const Planning& planning, const SharedWallet& sharedWallet, Source source);

    InputBar& inputs() { return *m_inputs; }
    /// Lets the fields fold to one line. That suits a page whose figures are typed once and then followed.
    void allowFolding();
    /// Applies what is typed into a table's editable columns, or throws InputError.
    using Editor = std::function<void(Profile&, const QString& row, const QString& key, const QString& text)>;
    void setEditor(const Editor& editor);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// All that is needed to work out the sheet's report, on any thread.
    struct Request {
        Source source;
        ReportInputs inputs;
        /// Set while Compare has pinned other inputs.
        std::optional<Profile> pinnedProfile;
        /// The report of those, if it is already known.
        std::shared_ptr<const Report> pinnedReport;
    };

    struct Computed {
        SheetResult result;
        std::shared_ptr<const Report> pinnedReport;
    };

    /// The first report, which another core works out while this one builds the page.
    struct HeadStart {
        explicit HeadStart(const Request& request);

        std::shared_ptr<std::optional<Computed>> computed;
        Task task;
    };

    Sheet(const Planning& planning, const SharedWallet* sharedWallet, Source source, Timing timing);

    static Computed compute(const Request& request, Progress& progress);
    Request currentRequest();
    Computed computeAtOnce();
    void buildWidgets();
    void invalidate();
    void invalidateWithPinned();
    void refresh();
    void present(Computed computed);
    void showProblem(const QString& problem);

    const Planning& m_planning;
    Source m_source;
    Timing m_timing;
    const SharedWallet* m_sharedWallet;
    /// The profile that each answer's button leads to. It is empty while a newer report is being worked out.
    SheetResult::Outcomes m_outcomes;
    /// The report of the pinned inputs, which is kept while all that it depends on stays the same.
    std::shared_ptr<const Report> m_pinnedReport;
    std::optional<Pin> m_pin;
    /// Empty once it has been shown or is outdated.
    std::optional<HeadStart> m_headStart;
    BackgroundJob m_job;
    /// This runs only while a report that counts down is in view.
    QTimer m_expiry;
    bool m_stale = true;
    InputBar* m_inputs = nullptr;
    FoldingInputs* m_folding = nullptr;
    QLabel* m_cautions = nullptr;
    QLabel* m_problem = nullptr;
    ReportView* m_view = nullptr;
};

} // namespace tower
