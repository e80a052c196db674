#pragma once

#include "models/profile/preferences.h"
#include "models/wiki/wiki_report.h"
#include "views/state/active_rules.h"
#include "views/state/auto_save.h"

#include <QWidget>

#include <map>
#include <set>

class QComboBox;
class QLabel;
class QMenu;

namespace tower {

class BackgroundJob;
class FindingCard;
class FindingsPanel;
class SourceView;

/// The text being checked beside its findings. It checks again on every edit, and on every change of the rules.
class WikiChecker : public QWidget {
public:
    WikiChecker(ActiveRules& rules, const Watched<Look>& look, DataFolder& folder);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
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
    void restoreDraft();
    Json draftFile() const;
    void markKept();
    void showRevision(int index);
    Revision shownRevision() const;

    void checkAll();
    void checkText();
    void checkHistory();
    void followSelection();
    void correct();
    void correctAll();
    void adopt();

    ActiveRules& m_rules;
    const Watched<Look>& m_look;
    SourceView* m_source;
    FindingsPanel* m_findings;
    FindingCard* m_card;
    QComboBox* m_revisions;
    QLabel* m_status;
    BackgroundJob* m_textJob;
    BackgroundJob* m_historyJob;

    std::shared_ptr<const PageFile> m_file;
    QString m_name;
    bool m_isExample = true;
    size_t m_revision = 0;
    /// The edited text of each revision, and those that have not been copied or saved since.
    std::map<size_t, QString> m_drafts;
    std::set<size_t> m_unsaved;
    /// Such a text outlasts a logout or a crash, when nobody can be asked about it.
    AutoSave m_draftFile;

    PageCheck m_check;
    /// Whether the check's places still hold in the text.
    bool m_fresh = false;
    bool m_rulesChanged = false;
    const Finding* m_selected = nullptr;
    /// For each row of the history, the revision and the place in it.
    std::vector<std::pair<size_t, std::optional<qsizetype>>> m_changes;
};

} // namespace tower
