#include "views/report/report_view.h"

#include "models/common/text.h"
#include "views/chart/chart.h"
#include "views/layout/boxes.h"
#include "views/layout/page_scroller.h"
#include "views/layout/tab_order.h"
#include "views/layout/wrap_layout.h"
#include "views/report/answer_card.h"
#include "views/report/export_menu.h"
#include "views/report/table_view.h"
#include "views/report/why_panel.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/theme.h"

#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSplitter>

namespace tower {
namespace {

constexpr int panelGap = 10;

constexpr int narrowestCard = 180;

QSplitter* filled(QSplitter* splitter, QWidget* first, QWidget* second, const QList<int>& shares) {
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(splitter->orientation() == Qt::Horizontal ? panelGap : 4);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(shares);
    return splitter;
}

/// An opacity effect would be simpler, but it draws a chart twice.
class Veil final : public QWidget {
public:
    explicit Veil(QWidget* parent) : QWidget(parent) {
        resize(QWIDGETSIZE_MAX / 1024, QWIDGETSIZE_MAX / 1024);
        hide();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QColor haze = Theme::current().window;
        haze.setAlphaF(0.75F);
        QPainter(this).fillRect(event->rect(), haze);
    }
};

} // namespace

ReportView::ReportView()
    : m_cardRow(new WrapLayout(narrowestCard, panelGap, WrapLayout::Kind::Answers)),
      m_tabs(makeTabs(Text::tr("Tables"))), m_tableOnly(makeToolButton("enlarge", Text::tr("Table only"))),
      m_chartInstead(makeToolButton("chart", Text::tr("Chart"))), m_askWhy(makeToolButton("why", Text::tr("Why?"))),
      m_chartRow(new QWidget), m_table(new TableView), m_notes(makeParagraph({}, Tone::Muted, 0.9)),
      m_why(new WhyPanel), m_veil(new Veil(this)) {
    QBoxLayout* column = makeColumn(this, panelGap);
    column->addLayout(m_cardRow);
    auto* side = new QWidget;
    m_side = makeColumn(side, panelGap);
    m_side->addWidget(m_why, 5);
    column->addWidget(filled(new QSplitter(Qt::Horizontal), buildSectionPanel(), side, {7400, 2600}), 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        if (!m_updating) {
            selectCard(nullptr);
            m_chosenTable = section()->table.name;
            emit choicesChanged();
            showSection();
        }
    });
    const auto explainCell = [this] {
        if (!m_updating) {
            selectCard(nullptr);
            followSelection();
        }
    };
    connect(m_table, &TableView::cellSelected, this, explainCell);
    connect(m_table, &TableView::clicked, this, explainCell);
    connect(m_why, &WhyPanel::dismissed, this, [this] {
        m_askWhy->setChecked(false);
        m_table->setFocus();
    });
}

QWidget* ReportView::buildSectionPanel() {
    QToolButton* copy = makeToolButton("copy", Text::tr("Copy"));
    copy->setToolTip(Text::tr("Copy the table, to paste into a spreadsheet"));
    connect(copy, &QToolButton::clicked, m_table, &TableView::copyAll);
    QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
    QMenu* menu = exports->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillExportMenu(*menu); });

    m_exportTools = {copy, exports};
    exports->setToolTip(exports->text());
    m_tableOnly->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_tableOnly->setToolTip(Text::tr("Table only: give it the room of the chart and of \"Why?\""));
    m_chartInstead->setToolTip(Text::tr("Show the chart in place of the table"));
    m_askWhy->setToolTip(Text::tr("How the selected cell or answer comes about"));
    for (QToolButton* toggle : {m_tableOnly, m_chartInstead, m_askWhy}) {
        toggle->setCheckable(true);
        connect(toggle, &QToolButton::toggled, this, &ReportView::shareRoom);
    }
    connect(m_tableOnly, &QToolButton::toggled, this, &ReportView::choicesChanged);
    m_tabs->setUsesScrollButtons(true);
    // Or it would keep room for those buttons beside a single tab.
    m_tabs->setMinimumWidth(1);

    QBoxLayout* tools = makeRow(nullptr, 0);
    tools->addStretch();
    for (QToolButton* tool : {m_chartInstead, m_askWhy, copy, exports, m_tableOnly}) {
        tools->addWidget(tool);
    }
    m_bar = makeRow(nullptr, 0);
    m_bar->addWidget(m_tabs);
    m_bar->addLayout(tools, 1);
    makeRow(m_chartRow, 0);
    m_sectionPanel = makePanel();
    m_sectionPanel->setMinimumWidth(narrowestCard);
    m_chartOverTable = filled(new QSplitter(Qt::Vertical), m_chartRow, m_table, {4700, 5300});
    m_sectionPanel->installEventFilter(this);
    m_chartOverTable->installEventFilter(this);
    QBoxLayout* column = makeColumn(m_sectionPanel, 2, {8, 3, 6, 7});
    column->addLayout(m_bar);
    column->addWidget(m_chartOverTable, 1);
    column->addWidget(m_notes);
    m_notes->setContentsMargins(6, 2, 0, 0);
    return m_sectionPanel;
}

const Section* ReportView::section() const {
    return m_tabs->currentIndex() < 0 ? nullptr : &rowOf(m_report.sections, m_tabs->currentIndex());
}

void ReportView::setReport(Report report, const NumberFormat& format) {
    m_report = std::move(report);
    m_format = format;
    {
        const QScopedValueRollback updating(m_updating, true);
        while (m_tabs->count() > std::ssize(m_report.sections)) {
            m_tabs->removeTab(m_tabs->count() - 1);
        }
        for (int index = 0; index < std::ssize(m_report.sections); ++index) {
            const QString& title = rowOf(m_report.sections, index).table.title;
            if (index == m_tabs->count()) {
                m_tabs->addTab(title);
            } else if (m_tabs->tabText(index) != title) {
                m_tabs->setTabText(index, title);
            }
            if (rowOf(m_report.sections, index).table.name == m_chosenTable) {
                m_tabs->setCurrentIndex(index);
            }
        }
    }
    showAnswers();
    showAside();
    showSection();
}

void ReportView::showAside() {
    if (m_report.aside && !m_aside) {
        m_aside = new Chart;
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {4, 4, 4, 4})->addWidget(m_aside);
        m_side->insertWidget(0, panel, 4);
        panel->show();
        orderTabsByLayout(*window());
    }
    if (m_report.aside) {
        m_aside->setPlot(*m_report.aside, m_format);
    }
}

void ReportView::showEditProblem(const QString& problem) {
    m_notes->setText(problem);
    setTone(*m_notes, Tone::Error);
    m_notes->show();
}

void ReportView::setOutdated(bool outdated) {
    if (outdated == isEnabled()) {
        m_veil->setVisible(outdated);
        m_veil->raise();
        setEnabled(!outdated);
    }
}

void ReportView::showAnswers() {
    const bool areOthers = m_cards.size() != m_report.answers.size();
    while (m_cards.size() > m_report.answers.size()) {
        // Its own button may be what brought this report.
        m_cardRow->removeWidget(m_cards.back());
        m_cards.back()->hide();
        m_cards.back()->deleteLater();
        m_cards.pop_back();
    }
    // Or showing each new card would wrap the others' text at a width that they do not keep.
    layout()->setEnabled(false);
    while (m_cards.size() < m_report.answers.size()) {
        auto* card = new AnswerCard(m_cards.empty());
        m_cardRow->addWidget(card);
        card->setAnswer(m_report.answers[m_cards.size()]);
        card->show();
        m_cards.push_back(card);
        connect(card->actionButton(), &QPushButton::clicked, this,
                [this, card] { emit actionTriggered(Answer(card->answer())); });
        connect(card, &AnswerCard::clicked, this, [this, card] {
            m_tableOnly->setChecked(false);
            selectCard(card);
            m_askWhy->setChecked(true);
            followSelection();
            PageScroller::reveal(*m_why);
        });
    }
    layout()->setEnabled(true);
    QList<int> shares;
    for (size_t index = 0; index < m_cards.size(); ++index) {
        const Answer& answer = m_report.answers[index];
        shares +=
            static_cast<int>(std::max(answer.detail.size(), 4 * answer.headline.size())) * (answer.action ? 2 : 1) +
            1;
        m_cards[index]->setAnswer(answer);
    }
    // Otherwise the cards keep their widths, so that they do not move while someone types.
    if (areOthers) {
        m_cardRow->setShares(shares);
        orderTabsByLayout(*window());
    }
}

void ReportView::showCharts(const Section& shown) {
    while (m_charts.size() < shown.plots.size()) {
        Chart* chart = m_charts.emplace_back(new Chart);
        m_chartRow->layout()->addWidget(chart);
        orderTabsByLayout(*window());
        connect(chart, &Chart::picked, this, &ReportView::selectNearest);
    }
    for (size_t index = 0; index < m_charts.size(); ++index) {
        if (index < shown.plots.size()) {
            m_charts[index]->setPlot(shown.plots[index], m_format);
        }
        m_charts[index]->setVisible(index < shown.plots.size());
    }
}

void ReportView::showSection() {
    if (const Section* shown = section()) {
        const QScopedValueRollback updating(m_updating, true);
        const Table& table = shown->table;
        showCharts(*shown);
        m_table->setTable(table, m_format);
        m_notes->setText(table.notes.join(u' '));
        setTone(*m_notes, Tone::Muted);
        m_notes->setVisible(!table.notes.isEmpty());
        shareRoom();
        const Focus focus{table.name, shown->focusRow, shown->focusKey};
        if ((focus != m_focus || !m_table->currentIndex().isValid()) && table.rowCount > 0) {
            const bool keepsColumn = focus.table == m_focus.table && focus.key == m_focus.key;
            const int focusColumn = table.find(focus.key) ? table.indexOf(focus.key) : 0;
            m_table->selectCell(focus.row, keepsColumn && m_table->currentIndex().isValid()
                                               ? m_table->currentIndex().column()
                                               : focusColumn);
            m_focus = focus;
        }
    }
    followSelection();
}

void ReportView::selectNearest(const Number& x) {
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

void ReportView::selectCard(const AnswerCard* card) {
    for (AnswerCard* each : m_cards) {
        each->setChecked(each == card);
    }
}

void ReportView::followSelection() {
    const Table& table = m_table->tableModel().table();
    const auto row = m_table->currentTableRow();
    const Column* xs = section() ? table.find(section()->xKey) : nullptr;
    for (Chart* chart : m_charts) {
        chart->setCursorAt(row && xs ? numberIn(xs->at(*row)) : std::nullopt);
    }
    if (m_side->parentWidget()->isHidden()) {
        return;
    }
    const auto card =
        std::find_if(m_cards.begin(), m_cards.end(), [](const AnswerCard* each) { return each->isChecked(); });
    try {
        if (card != m_cards.end()) {
            const Answer& answer = (*card)->answer();
            m_why->explain(answer.question, answer.headline,
                           answer.explain ? conclusionOf(recorded(answer.explain)) : std::nullopt);
        } else if (row) {
            const int index = m_table->currentIndex().column();
            const Column& column = rowOf(table.columns, index);
            m_why->explain(
                &column == &table.keyColumn() ? column.title : column.title + " · " + table.rowName(*row, m_format),
                shownText(column.at(*row), column.unit, column.uniform(m_format)), table.explain(*row, index));
        } else {
            m_why->explain({}, {}, std::nullopt);
        }
    } catch (const InputError& error) {
        m_why->explain(Text::tr("The steps cannot be shown"), error.message(), std::nullopt);
    }
}

void ReportView::fillExportMenu(QMenu& menu) {
    menu.clear();
    const Table table = m_table->proxy().shown();
    addTableExports(menu, table, m_format);
    for (Chart* chart : m_charts) {
        if (chart->isVisible()) {
            addChartExports(menu, *chart, table.name, section()->plots.size() > 1);
        }
    }
}

} // namespace tower
