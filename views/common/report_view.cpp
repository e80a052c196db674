#include "views/common/report_view.h"

#include "models/common/text.h"
#include "views/common/answer_card.h"
#include "views/common/chart.h"
#include "views/common/export_menu.h"
#include "views/common/tab_order.h"
#include "views/common/table_view.h"
#include "views/common/theme.h"
#include "views/common/why_panel.h"
#include "views/common/widgets.h"

#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSplitter>

namespace tower {
namespace {

constexpr int panelGap = 10;

/// In a low window the table gives way first, down to its least height, and only then the charts above it.
class ChartSplitter final : public QSplitter {
public:
    ChartSplitter() : QSplitter(Qt::Vertical) {}

protected:
    void resizeEvent(QResizeEvent* event) override {
        QSplitter::resizeEvent(event);
        constexpr int readableChart = 130;
        if (!widget(0)->isHidden() && sizes().first() < readableChart) {
            setSizes({readableChart, std::max(1, height() - handleWidth() - readableChart)});
        }
    }
};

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
    : m_cardRow(makeRow(nullptr, panelGap)), m_tabs(makeTabs(Text::tr("Tables"))),
      m_tableOnly(makeToolButton("enlarge", Text::tr("Table only"))), m_chartRow(new QWidget),
      m_table(new TableView), m_notes(makeParagraph({}, Tone::Muted, 0.9)), m_why(new WhyPanel),
      m_veil(new Veil(this)) {
    QBoxLayout* column = makeColumn(this, panelGap);
    column->addLayout(m_cardRow);
    auto* side = new QWidget;
    m_side = makeColumn(side, panelGap);
    m_side->addWidget(m_why, 5);
    column->addWidget(filled(new QSplitter(Qt::Horizontal), buildSectionPanel(), side, {7400, 2600}), 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        if (!m_updating) {
            selectCard(nullptr);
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
}

QWidget* ReportView::buildSectionPanel() {
    QToolButton* copy = makeToolButton("copy", Text::tr("Copy"));
    copy->setToolTip(Text::tr("Copy the table, to paste into a spreadsheet"));
    connect(copy, &QToolButton::clicked, m_table, &TableView::copyAll);
    QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
    QMenu* menu = exports->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillExportMenu(*menu); });

    m_tableOnly->setCheckable(true);
    m_tableOnly->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_tableOnly->setToolTip(Text::tr("Table only: give it the room of the chart and of \"Why?\""));
    connect(m_tableOnly, &QToolButton::toggled, this, &ReportView::shareRoom);

    QBoxLayout* bar = makeRow(nullptr, 0);
    bar->addWidget(m_tabs);
    bar->addStretch();
    bar->addWidget(copy);
    bar->addWidget(exports);
    bar->addWidget(m_tableOnly);
    makeRow(m_chartRow, 0);
    QFrame* panel = makePanel();
    QBoxLayout* column = makeColumn(panel, 2, {8, 3, 6, 7});
    column->addLayout(bar);
    column->addWidget(filled(new ChartSplitter, m_chartRow, m_table, {4700, 5300}), 1);
    column->addWidget(m_notes);
    m_notes->setContentsMargins(6, 2, 0, 0);
    return panel;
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
    m_notes->setStyleSheet("color: " + Theme::current().danger.name());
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
    while (m_cards.size() > m_report.answers.size()) {
        // Its own button may be what brought this report.
        m_cardRow->removeWidget(m_cards.back());
        m_cards.back()->hide();
        m_cards.back()->deleteLater();
        m_cards.pop_back();
    }
    while (m_cards.size() < m_report.answers.size()) {
        auto* card = new AnswerCard(m_cards.empty());
        m_cardRow->addWidget(card, 1);
        card->show();
        orderTabsByLayout(*window());
        m_cards.push_back(card);
        connect(card->actionButton(), &QPushButton::clicked, this,
                [this, card] { onAction(Answer(card->answer())); });
        connect(card, &AnswerCard::clicked, this, [this, card] {
            m_tableOnly->setChecked(false);
            selectCard(card);
            followSelection();
        });
    }
    for (size_t index = 0; index < m_cards.size(); ++index) {
        // In coarse steps, so that the cards seldom move while someone types.
        constexpr qsizetype lettersAStep = 50;
        const Answer& answer = m_report.answers[index];
        m_cardRow->setStretch(static_cast<int>(index),
                              3 + static_cast<int>(std::max(answer.detail.size(), 6 * answer.headline.size()) *
                                                   (answer.action ? 2 : 1) / lettersAStep));

        m_cards[index]->setAnswer(m_report.answers[index]);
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
        m_charts[index]->setVisible(index < shown.plots.size());
        if (index < shown.plots.size()) {
            m_charts[index]->setPlot(shown.plots[index], m_format);
        }
    }
}

void ReportView::shareRoom() {
    const bool showsCharts = section() && !section()->plots.empty() && !m_tableOnly->isChecked();
    m_chartRow->setVisible(showsCharts);
    m_side->parentWidget()->setVisible(!m_tableOnly->isChecked());
    // A short table leaves its room to the chart. A long one keeps its limit, since changing that lays the window
    // out anew.
    constexpr int fewRows = 8;
    const bool isShort = showsCharts && section()->table.rowCount <= fewRows;
    m_table->setMaximumHeight(isShort ? std::max(m_table->minimumHeight(), m_table->fullHeight())
                                      : QWIDGETSIZE_MAX);
}

void ReportView::showSection() {
    if (const Section* shown = section()) {
        const QScopedValueRollback updating(m_updating, true);
        const Table& table = shown->table;
        showCharts(*shown);
        m_table->setTable(table, m_format);
        shareRoom();
        m_notes->setText(table.notes.join(u' '));
        if (!m_notes->styleSheet().isEmpty()) {
            m_notes->setStyleSheet({});
        }
        m_notes->setVisible(!table.notes.isEmpty());
        const Focus focus{table.name, shown->focusRow, shown->focusKey};
        if ((focus != m_focus || !m_table->currentIndex().isValid()) && table.rowCount > 0) {
            const bool keepsColumn = focus.table == m_focus.table && focus.key == m_focus.key;
            m_table->selectCell(focus.row, keepsColumn && m_table->currentIndex().isValid()
                                               ? m_table->currentIndex().column()
                                               : table.indexOf(focus.key));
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
            m_why->explain(&column == &table.keyColumn() ? column.title
                                                         : column.title + " · " + table.rowName(*row, m_format),
                           shownText(column.at(*row), column.unit, m_format), table.explain(*row, index));
        } else {
            m_why->explain({}, {}, std::nullopt);
        }
    } catch (const InputError& error) {
        m_why->explain(Text::tr("The steps cannot be shown"), error.message(), std::nullopt);
    }
}

void ReportView::fillExportMenu(QMenu& menu) {
    menu.clear();
    const Table table = m_table->tableModel().shown();
    addTableExports(menu, table, m_format);
    for (Chart* chart : m_charts) {
        if (chart->isVisible()) {
            addChartExports(menu, *chart, table.name, section()->plots.size() > 1);
        }
    }
}

} // namespace tower
