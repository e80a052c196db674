#include "views/report/section_panel.h"

#include "models/common/text.h"
#include "views/chart/chart.h"
#include "views/layout/boxes.h"
#include "views/layout/tab_order.h"
#include "views/report/table_view.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QEvent>
#include <QScopedValueRollback>
#include <QSplitter>

namespace tower {

SectionPanel::SectionPanel()
    : m_bar(makeRow(nullptr, 0)), m_tabs(makeTabs(Text::tr("Tables"))),
      m_chartInstead(makeToolButton("chart", Text::tr("Chart"))), m_askWhy(makeToolButton("why", Text::tr("Why?"))),
      m_copy(makeToolButton("copy", Text::tr("Copy table"))),
      m_export(makeMenuButton("export", Text::tr("Export"))),
      m_tableOnly(makeToolButton("enlarge", Text::tr("Table only"))), m_chartRow(new QWidget),
      m_table(new TableView), m_notes(makeParagraph({}, Tone::Muted, 0.9)) {
    setSkin(*this, Skin::Panel);
    buildBar();
    makeRow(m_chartRow, 0);
    m_chartOverTable = makeSplitter(Qt::Vertical, m_chartRow, m_table, {4700, 5300}, 4);
    m_chartOverTable->installEventFilter(this);
    m_notes->setContentsMargins(6, 2, 0, 0);
    QBoxLayout* column = makeColumn(this, 2, {8, 3, 6, 7});
    column->addLayout(m_bar);
    column->addWidget(m_chartOverTable, 1);
    column->addWidget(m_notes);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        if (!m_updating) {
            m_chosenTable = section()->table.name;
            emit chosenTableChanged();
            showSection();
            emit cellChosen();
        }
    });
    const auto announceCell = [this] {
        if (!m_updating) {
            moveChartCursors();
            emit cellChosen();
        }
    };
    connect(m_table, &TableView::cellSelected, this, announceCell);
    connect(m_table, &TableView::clicked, this, announceCell);
}

void SectionPanel::buildBar() {
    m_copy->setToolTip(Text::tr("Copy the table, to paste into a spreadsheet"));
    connect(m_copy, &QToolButton::clicked, m_table, &TableView::copyAll);
    m_export->setToolTip(m_export->text());
    m_tableOnly->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_tableOnly->setToolTip(Text::tr("Table only: give it the room of the chart and of \"Why?\""));
    m_chartInstead->setToolTip(Text::tr("Show the chart in place of the table"));
    m_askWhy->setToolTip(Text::tr("How the selected cell or answer comes about"));
    for (QToolButton* toggle : {m_tableOnly, m_chartInstead, m_askWhy}) {
        toggle->setCheckable(true);
    }
    connect(m_tableOnly, &QToolButton::toggled, this, &SectionPanel::divideHeight);
    connect(m_chartInstead, &QToolButton::toggled, this, &SectionPanel::divideHeight);
    m_tabs->setUsesScrollButtons(true);
    // Without a minimum width, the tab bar keeps room for its scroll buttons even beside a single tab.
    m_tabs->setMinimumWidth(1);

    QBoxLayout* tools = makeRow(nullptr, 0);
    tools->addStretch();
    for (QToolButton* tool : {m_chartInstead, m_askWhy, m_copy, m_export, m_tableOnly}) {
        tools->addWidget(tool);
    }
    m_bar->addWidget(m_tabs);
    m_bar->addLayout(tools, 1);
}

const Section* SectionPanel::section() const {
    return m_tabs->currentIndex() < 0 ? nullptr : &rowOf(m_sections, m_tabs->currentIndex());
}

void SectionPanel::setSections(std::vector<Section> sections, const NumberFormat& format) {
    m_sections = std::move(sections);
    m_format = format;
    const QScopedValueRollback updating(m_updating, true);
    while (m_tabs->count() > std::ssize(m_sections)) {
        m_tabs->removeTab(m_tabs->count() - 1);
    }
    for (int index = 0; index < std::ssize(m_sections); ++index) {
        const QString& title = rowOf(m_sections, index).table.title;
        if (index == m_tabs->count()) {
            m_tabs->addTab(title);
        } else if (m_tabs->tabText(index) != title) {
            m_tabs->setTabText(index, title);
        }
        if (rowOf(m_sections, index).table.name == m_chosenTable) {
            m_tabs->setCurrentIndex(index);
        }
    }
    showSection();
}

void SectionPanel::showEditProblem(const QString& problem) {
    m_notes->setText(problem);
    setTone(*m_notes, Tone::Error);
    m_notes->show();
}

void SectionPanel::setWhyButtonVisible(bool visible) {
    m_askWhy->setVisible(visible);
    fitBar();
}

void SectionPanel::showSection() {
    if (const Section* shown = section()) {
        const QScopedValueRollback updating(m_updating, true);
        const Table& table = shown->table;
        showCharts(*shown);
        m_table->setTable(table, m_format);
        m_notes->setText(table.notes.join(u' '));
        setTone(*m_notes, Tone::Muted);
        m_notes->setVisible(!table.notes.isEmpty());
        divideHeight();
        selectFocus(*shown);
    }
    moveChartCursors();
}

void SectionPanel::showCharts(const Section& shown) {
    while (m_charts.size() < shown.plots.size()) {
        Chart* chart = m_charts.emplace_back(new Chart);
        m_chartRow->layout()->addWidget(chart);
        orderTabsByLayout(*window());
        connect(chart, &Chart::picked, this, &SectionPanel::selectNearest);
    }
    for (size_t index = 0; index < m_charts.size(); ++index) {
        if (index < shown.plots.size()) {
            m_charts[index]->setPlot(shown.plots[index], m_format);
        }
        m_charts[index]->setVisible(index < shown.plots.size());
    }
}

/// The selection moves only when the inputs point at another cell, so that the user's own choice survives typing.
void SectionPanel::selectFocus(const Section& shown) {
    const Table& table = shown.table;
    const Focus focus{table.name, shown.focusRow, shown.focusKey};
    const QModelIndex current = m_table->currentIndex();
    if (table.rowCount == 0 || (focus == m_focus && current.isValid())) {
        return;
    }
    int column = 0;
    if (current.isValid() && focus.table == m_focus.table && focus.key == m_focus.key) {
        column = current.column();
    } else if (table.find(focus.key)) {
        column = table.indexOf(focus.key);
    }
    m_table->selectCell(focus.row, column);
    m_focus = focus;
}

void SectionPanel::selectNearest(const Number& x) {
    const Column* xs = section()->table.find(section()->xKey);
    std::optional<std::pair<Number, int>> nearest;
    for (int row = 0; xs && row < section()->table.rowCount; ++row) {
        if (const auto value = numberIn(xs->at(row)); value && (!nearest || (*value - x).abs() < nearest->first)) {
            nearest = {(*value - x).abs(), row};
        }
    }
    if (nearest) {
        m_table->selectCell(nearest->second, m_table->currentIndex().column());
    }
}

void SectionPanel::moveChartCursors() {
    const Table& table = m_table->tableModel().table();
    const auto row = m_table->currentTableRow();
    const Column* xs = section() ? table.find(section()->xKey) : nullptr;
    for (Chart* chart : m_charts) {
        chart->setCursorAt(row && xs ? numberIn(xs->at(*row)) : std::nullopt);
    }
}

void SectionPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitBar();
}

bool SectionPanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_chartOverTable && event->type() == QEvent::Resize) {
        divideHeight();
    }
    return false;
}

void SectionPanel::divideHeight() {
    constexpr int rowsBeforeChart = 6;
    constexpr int leastChartHeight = 150;
    const int tableHeight = m_table->heightForRows(rowsBeforeChart);
    const bool hasCharts = section() && !section()->plots.empty() && !m_tableOnly->isChecked();
    // A chart that is already shown may shrink by a fifth, so that one more line in an answer does not hide it.
    const int spare = m_chartOverTable->height() - tableHeight;
    m_isTooLowForBoth = spare < (m_isTooLowForBoth ? leastChartHeight : leastChartHeight * 4 / 5);
    const bool isChartAlone = hasCharts && m_isTooLowForBoth && m_chartInstead->isChecked();
    m_chartOverTable->setMinimumHeight(std::max(tableHeight, hasCharts ? leastChartHeight : 0));
    m_chartInstead->setVisible(hasCharts && m_isTooLowForBoth);
    m_chartRow->setVisible(isChartAlone || (hasCharts && !m_isTooLowForBoth));
    m_table->setVisible(!isChartAlone);
    // A short table gets a maximum height, which leaves the rest to the chart. A long one gets none, because
    // each change of the maximum lays the window out again.
    constexpr int fewRows = 8;
    const bool isShort = hasCharts && !m_isTooLowForBoth && section()->table.rowCount <= fewRows;
    m_table->setMinimumHeight(tableHeight);
    // The splitter around this panel ignores height-for-width, so the wrapped notes get their height here.
    const QRect noteRoom(0, 0, m_chartOverTable->width() - m_notes->contentsMargins().left(), 0);
    m_notes->setMinimumHeight(
        m_notes->fontMetrics().boundingRect(noteRoom, Qt::TextWordWrap, m_notes->text()).height() +
        m_notes->contentsMargins().top());
    m_table->setMaximumHeight(isShort ? m_table->heightForRows(fewRows) : QWIDGETSIZE_MAX);
    fitBar();
}

/// If the tools do not fit beside the tabs, Copy and Export lose their text. If they still do not fit, the tools
/// move to a row of their own.
void SectionPanel::fitBar() {
    const QMargins margins = layout()->contentsMargins();
    const auto toolsFitBesideTabs = [&] {
        int needed = margins.left() + margins.right() + 2 + m_tabs->sizeHint().width();
        for (const QToolButton* tool : {m_chartInstead, m_askWhy, m_copy, m_export, m_tableOnly}) {
            needed += tool->isHidden() ? 0 : tool->sizeHint().width();
        }
        return needed <= width();
    };
    const auto showButtonTexts = [&](bool shown) {
        for (QToolButton* tool : {m_copy, m_export}) {
            tool->setToolButtonStyle(shown ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        }
    };
    // Measuring the buttons means restyling them, which is slow, so it is skipped if no width has changed.
    const QList<int> widths{width(), m_tabs->sizeHint().width(), m_chartInstead->isHidden() ? 0 : 1,
                            m_askWhy->isHidden() ? 0 : 1};
    if (std::exchange(m_fittedTo, widths) == widths) {
        return;
    }
    showButtonTexts(true);
    showButtonTexts(toolsFitBesideTabs());
    const bool isOneRow = toolsFitBesideTabs();
    m_bar->setDirection(isOneRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_bar->setStretch(1, isOneRow ? 1 : 0);
}

QMenu* SectionPanel::exportMenu() const {
    return m_export->menu();
}

} // namespace tower
