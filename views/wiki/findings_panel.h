#pragma once

#include "models/wiki/wiki_report.h"

#include <QFrame>

class QLabel;
class QTabBar;

namespace tower {
class TableView;
} // namespace tower

namespace tower::wiki {

/// The outcome of a check in large type, over its findings by kind, and an export's history.
class FindingsPanel : public QFrame {
    Q_OBJECT

public:
    FindingsPanel();

    /// Selects the finding at this place in the text, or else the first listed after it. The check must outlive its
    /// showing.
    void setCheck(const PageCheck& check, qsizetype place);
    void setProblem(const QString& problem);
    /// Empty hides the tab.
    void setHistory(std::optional<Table> history);

    std::optional<int> currentFinding() const;
    std::optional<int> currentChange() const;
    void selectFinding(int index);
    void leaveHistory();
    /// The history while that is shown, otherwise every finding.
    Table table() const;

signals:
    void selectionChanged();

protected:
    void changeEvent(QEvent* event) override;

private:
    enum Tab { ToLookAt, Uncovered, Agreeing, History };

    static Tab tabOf(Status status);
    void showHeadline();
    void showVerdict();
    int rowToSelect(qsizetype place) const;
    Table listedTable() const;
    void showTab(qsizetype place);

    QLabel* m_headline;
    QLabel* m_verdict;
    QLabel* m_detail;
    QTabBar* m_tabs;
    TableView* m_view;
    const PageCheck* m_check = nullptr;
    std::span<const Finding> m_findings;
    Status m_outcome = Status::NotCovered;
    int m_toLookAt = 0;
    Table m_history;
    /// The findings on the current tab: differences, then doubtful figures, then the rest in the order of the text.
    std::vector<int> m_listed;
};

} // namespace tower::wiki
