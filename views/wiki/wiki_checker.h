#pragma once

#include "models/profile/preferences.h"
#include "models/wiki/wiki_report.h"
#include "views/state/active_rules.h"
#include "views/wiki/page_drafts.h"
#include "views/wiki/saved_pairings.h"
#include "views/wiki/wiki_pane.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;

namespace tower {
class BackgroundJob;
} // namespace tower

namespace tower::wiki {

class FindingCard;
class FindingsPanel;
class SourceView;

/// The text being checked beside its findings. It checks again on every edit, and on every change of the rules.
class WikiChecker : public QWidget {
public:
    WikiChecker(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, FitOpener openFit);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* buildTools();
    void fillExportMenu(QMenu& menu);

    void load(const QString& name, const std::function<QByteArray()>& contents);
    void openFile(const QString& path);
    void take(const QMimeData& data);
    bool mayDiscardEdits();
    void showFile();
    void showRevision(int index);

    void checkAll();
    void checkText();
    void checkHistory();
    void followSelection();
    void showCard();
    /// The selected finding, if it is on screen. If it is not, it is brought there instead.
    const Finding* findingToActOn();
    void correct();
    void correctAll();
    void adopt();
    void checkAs();
    void disown();
    void sendToFit();

    ActiveRules& m_rules;
    const Observable<Look>& m_look;
    FitOpener m_openFit;
    SourceView* m_source;
    FindingsPanel* m_findings;
    FindingCard* m_card;
    QComboBox* m_revisions;
    QLabel* m_status;
    BackgroundJob* m_textJob;
    BackgroundJob* m_historyJob;

    PageDrafts m_page;
    SavedPairings m_pairings;

    PageCheck m_check;
    /// Whether the check's places still hold in the text.
    bool m_fresh = false;
    bool m_rulesChanged = false;
    const Finding* m_selected = nullptr;
    /// For each row of the history, the revision and the place in it.
    std::vector<std::pair<size_t, std::optional<qsizetype>>> m_changes;
};

} // namespace tower::wiki
