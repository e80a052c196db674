// How a ReportView shares out its room.
#include "views/report/report_view.h"
#include "views/report/table_view.h"
#include "views/report/why_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace tower {

QString ReportView::choices() const {
    return (m_tableOnly->isChecked() ? "only " : "with ") + m_chosenTable;
}

void ReportView::restoreChoices(const QString& choices) {
    m_chosenTable = choices.section(u' ', 1);
    m_tableOnly->setChecked(choices.startsWith("only "));
}

void ReportView::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

bool ReportView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        watched == m_sectionPanel ? fitTools() : shareHeight();
    }
    return false;
}

void ReportView::shareRoom() {
    constexpr int widthForWhy = 900;
    constexpr int widthForBoth = 700;
    const bool isOnDemand = width() < widthForWhy;
    const bool showsWhy = isOnDemand ? m_askWhy->isChecked() : !m_tableOnly->isChecked();
    QWidget* side = m_side->parentWidget();
    const bool opens = showsWhy && side->isHidden();
    m_askWhy->setVisible(isOnDemand);
    m_why->setDismissable(isOnDemand);
    side->setVisible(showsWhy);
    side->setMinimumHeight(width() < widthForBoth ? 18 * fontMetrics().height() : 0);
    m_sectionPanel->setVisible(!showsWhy || width() >= widthForBoth);
    if (opens) {
        followSelection();
    }
    shareHeight();
}

void ReportView::shareHeight() {
    constexpr int rowsFirst = 6;
    constexpr int readableChart = 150;
    const int tableHeight = m_table->heightForRows(rowsFirst);
    const bool hasCharts = section() && !section()->plots.empty() && !m_tableOnly->isChecked();
    // A chart that is there stays a little longer, so that one more line in an answer does not take it away.
    const int spare = m_chartOverTable->height() - tableHeight;
    m_isLow = spare < (m_isLow ? readableChart : readableChart * 4 / 5);
    const bool isChartAlone = hasCharts && m_isLow && m_chartInstead->isChecked();
    m_chartOverTable->setMinimumHeight(std::max(tableHeight, hasCharts ? readableChart : 0));
    m_chartInstead->setVisible(hasCharts && m_isLow);
    m_chartRow->setVisible(isChartAlone || (hasCharts && !m_isLow));
    m_table->setVisible(!isChartAlone);
    // A short table leaves its room to the chart. A long one keeps its limit, since changing that lays the window
    // out anew.
    constexpr int fewRows = 8;
    const bool isShort = hasCharts && !m_isLow && section()->table.rowCount <= fewRows;
    m_table->setMinimumHeight(tableHeight);
    // A splitter does not pass on that a paragraph gets higher as it gets narrower.
    const QRect noteRoom(0, 0, m_chartOverTable->width() - m_notes->contentsMargins().left(), 0);
    m_notes->setMinimumHeight(
        m_notes->fontMetrics().boundingRect(noteRoom, Qt::TextWordWrap, m_notes->text()).height() +
        m_notes->contentsMargins().top());
    m_table->setMaximumHeight(isShort ? m_table->heightForRows(fewRows) : QWIDGETSIZE_MAX);
    fitTools();
}

void ReportView::fitTools() {
    const QMargins margins = m_sectionPanel->layout()->contentsMargins();
    const auto toolsFitBesideTabs = [&] {
        int needed = margins.left() + margins.right() + 2 + m_tabs->sizeHint().width();
        for (const QToolButton* tool :
             {m_chartInstead, m_askWhy, m_exportTools[0], m_exportTools[1], m_tableOnly}) {
            needed += tool->isHidden() ? 0 : tool->sizeHint().width();
        }
        return needed <= m_sectionPanel->width();
    };
    const auto showWords = [&](bool shown) {
        for (QToolButton* tool : m_exportTools) {
            tool->setToolButtonStyle(shown ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        }
    };
    // Measuring means restyling, which an edit that changes no width should not pay for.
    const QList<int> widths{m_sectionPanel->width(), m_tabs->sizeHint().width(), m_chartInstead->isHidden() ? 0 : 1,
                            m_askWhy->isHidden() ? 0 : 1};
    if (std::exchange(m_fittedTo, widths) == widths) {
        return;
    }
    showWords(true);
    showWords(toolsFitBesideTabs());
    const bool isOneRow = toolsFitBesideTabs();
    m_bar->setDirection(isOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_bar->setStretch(1, isOneRow ? 1 : 0);
}

} // namespace tower
