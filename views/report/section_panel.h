#pragma once

#include "models/report/report.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QMenu;
class QSplitter;
class QTabBar;
class QToolButton;

namespace tower {

class Chart;
class TableView;

/// Shows one of a report's sections at a time: a bar of tabs and tools, then the charts, the table and its notes.
/// It keeps the charts' cursor on the table's selected row.
///
/// The table comes first when height is short. If a chart would get too low to read, it is hidden, and a "Chart"
/// button shows it in place of the table.
class SectionPanel : public QFrame {
    Q_OBJECT

public:
    SectionPanel();

    void setSections(std::vector<Section> sections, const NumberFormat& format);
    /// Returns the section in view, or null while there are none.
    const Section* section() const;
    /// Shows the problem in place of the notes until the next sections arrive.
    void showEditProblem(const QString& problem);
    TableView& tableView() const { return *m_table; }

    /// The name of the table whose tab the user chose last. It is shown whenever the sections include it.
    const QString& chosenTable() const { return m_chosenTable; }
    void setChosenTable(const QString& name) { m_chosenTable = name; }

    /// These two toggles sit in this panel's bar, but they also decide whether ReportView shows "Why?".
    QToolButton* tableOnlyButton() const { return m_tableOnly; }
    QToolButton* whyButton() const { return m_askWhy; }
    void setWhyButtonVisible(bool visible);
    /// ReportView fills this menu, since an export has the answers and the inputs too.
    QMenu* exportMenu() const;

signals:
    /// The user chose a cell or a tab. A selection that only follows new sections is not announced.
    void cellChosen();
    void chosenTableChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The cell that the inputs pointed at when a section was last shown.
    struct Focus {
        QString table;
        int row = 0;
        QString key;
        bool operator==(const Focus&) const = default;
    };

    void buildBar();
    void showSection();
    void showCharts(const Section& shown);
    void selectFocus(const Section& shown);
    void selectNearest(const Number& x);
    void moveChartCursors();
    void divideHeight();
    void fitBar();

    std::vector<Section> m_sections;
    NumberFormat m_format;
    Focus m_focus;
    QString m_chosenTable;
    /// True while the code, and not the user, changes the tabs or the selection.
    bool m_updating = false;
    bool m_isTooLowForBoth = false;
    /// The measures that the bar was last fitted to.
    QList<int> m_fittedTo;

    QBoxLayout* m_bar;
    QTabBar* m_tabs;
    QToolButton* m_chartInstead;
    QToolButton* m_askWhy;
    QToolButton* m_copy;
    QToolButton* m_export;
    QToolButton* m_tableOnly;
    QSplitter* m_chartOverTable = nullptr;
    QWidget* m_chartRow;
    std::vector<Chart*> m_charts;
    TableView* m_table;
    QLabel* m_notes;
};

} // namespace tower
