#pragma once

#include "models/report/report.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QMenu;
class QSplitter;
class QTabBar;
class QToolButton;

namespace tower {

class AnswerCard;
class Chart;
class TableView;
class WhyPanel;
class WrapLayout;

/// Shows a Report: its answers, then one section's charts and table, and "Why?" for whatever is selected. Where
/// room is short the table keeps it, and the charts and "Why?" come on demand.
class ReportView : public QWidget {
    Q_OBJECT
public:
    ReportView();

    void setReport(Report report, const NumberFormat& format);
    /// Fades the report, which no longer belongs to the inputs.
    void setOutdated(bool outdated);
    /// In place of the notes until the next report, so that the rows stay where the mouse expects them.
    void showEditProblem(const QString& problem);
    TableView& tableView() const { return *m_table; }

    /// The chosen table and "Table only", as text to save.
    QString choices() const;
    void restoreChoices(const QString& choices);

signals:
    void actionTriggered(const tower::Answer& answer);
    void choicesChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where the inputs pointed when the section was last shown.
    struct Focus {
        QString table;
        int row = 0;
        QString key;
        bool operator==(const Focus&) const = default;
    };

    QWidget* buildSectionPanel();
    const Section* section() const;
    void showAnswers();
    void showAside();
    void showSection();
    void showCharts(const Section& shown);
    void shareRoom();
    void shareHeight();
    void fitTools();
    void selectNearest(const Number& x);
    void selectCard(const AnswerCard* card);
    void followSelection();
    void fillExportMenu(QMenu& menu);

    Report m_report;
    NumberFormat m_format;
    Focus m_focus;
    bool m_updating = false;
    /// The name of the table that the user chose last.
    QString m_chosenTable;
    bool m_isLow = false;

    WrapLayout* m_cardRow;
    std::vector<AnswerCard*> m_cards;
    QTabBar* m_tabs;
    QToolButton* m_tableOnly;
    QToolButton* m_chartInstead;
    QToolButton* m_askWhy;
    QList<QToolButton*> m_exportTools;
    QList<int> m_fittedTo;
    QBoxLayout* m_bar = nullptr;
    QWidget* m_sectionPanel = nullptr;
    QSplitter* m_chartOverTable = nullptr;
    QWidget* m_chartRow;
    std::vector<Chart*> m_charts;
    TableView* m_table;
    QLabel* m_notes;
    WhyPanel* m_why;
    QWidget* m_veil;
    QBoxLayout* m_side = nullptr;
    Chart* m_aside = nullptr;
};

} // namespace tower
