#pragma once

#include "models/fit/observation_table.h"
#include "models/profile/preferences.h"
#include "models/wiki/wiki_report.h"
#include "views/state/active_rules.h"
#include "views/state/background_job.h"
#include "views/state/saved_pairings.h"

#include <QWidget>

namespace tower::wiki {

class FindingCard;
class FindingsPanel;
class PageDrafts;
class PageEditor;
class SourceView;

/// A page beside its findings, with the buttons that act on them. It checks the page again on every edit, and on
/// every change of the rules.
class WikiChecker : public QWidget {
    Q_OBJECT

public:
    WikiChecker(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, SavedPairings& pairings);

signals:
    /// The user wants a formula for these observations. The variable is empty where the page names none.
    void fitWanted(const tower::fit::ObservedTable& observed, const QString& variable);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Where a row of the history points.
    struct ChangePlace {
        size_t revision = 0;
        /// Empty if the edit removed the figure.
        std::optional<qsizetype> position;
    };

    struct History {
        Table table;
        std::vector<ChangePlace> places;
        /// One for each revision.
        QStringList remarks;
    };

    static History historyOf(PageChecker& checker, const markup::PageFile& file, Progress& progress);
    void checkAll();
    void checkText();
    void checkHistory();
    void showCheck(PageCheck check);
    void followSelection();
    void showCard();
    /// Returns the selected finding if it is on screen. Otherwise it scrolls there, and returns null.
    const Finding* findingToActOn();
    void correct();
    void correctAll();
    void adopt();
    void checkAs();
    void disown();
    void sendToFit();

    ActiveRules& m_rules;
    PageEditor* m_editor;
    const PageDrafts& m_page;
    SourceView* m_source;
    FindingsPanel* m_findings;
    FindingCard* m_card;
    BackgroundJob m_textJob;
    BackgroundJob m_historyJob;
    SavedPairings& m_pairings;

    PageCheck m_check;
    /// Whether m_check is of the text as it now stands.
    bool m_fresh = false;
    bool m_rulesChanged = false;
    const Finding* m_selected = nullptr;
    std::vector<ChangePlace> m_changes;
};

} // namespace tower::wiki
