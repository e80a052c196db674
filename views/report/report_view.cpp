#include "views/report/report_view.h"

#include "models/common/text.h"
#include "views/chart/chart.h"
#include "views/layout/boxes.h"
#include "views/layout/page_scroller.h"
#include "views/layout/tab_order.h"
#include "views/layout/wrap_layout.h"
#include "views/report/answer_card.h"
#include "views/report/section_panel.h"
#include "views/report/table_view.h"
#include "views/report/why_panel.h"
#include "views/style/theme.h"

#include <QLineEdit>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QSplitter>
#include <QToolButton>

namespace tower {
namespace {

constexpr int panelGap = 10;
constexpr int narrowestCard = 180;

/// Returns a card's share of its row's width, which grows with its text. A headline counts four times for its
/// large type, and a card with a button counts twice.
int widthShareOf(const Answer& answer) {
    const auto length = static_cast<int>(std::max(answer.detail.size(), 4 * answer.headline.size()));
    return length * (answer.actions.empty() ? 1 : 2) + 1;
}

/// Fades whatever lies under it. An opacity effect would be simpler, but it draws a chart twice.
class FadeOverlay final : public QWidget {
public:
    explicit FadeOverlay(QWidget* parent) : QWidget(parent) {
        // It is larger than any window, so it need not follow its parent's size.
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
    : m_cardRow(new WrapLayout(narrowestCard, panelGap, WrapLayout::Kind::Answers)), m_sections(new SectionPanel),
      m_side(new QWidget), m_sideColumn(makeColumn(m_side, panelGap)), m_why(new WhyPanel),
      m_fade(new FadeOverlay(this)) {
    m_sections->setMinimumWidth(narrowestCard);
    m_sideColumn->addWidget(m_why, 5);
    QBoxLayout* column = makeColumn(this, panelGap);
    column->addLayout(m_cardRow);
    column->addWidget(makeSplitter(Qt::Horizontal, m_sections, m_side, {7400, 2600}, panelGap), 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::seconds(1));
    connect(&m_typingPause, &QTimer::timeout, this, &ReportView::shrinkCards);
    QMenu* exports = m_sections->exportMenu();
    connect(exports, &QMenu::aboutToShow, this, [this, exports] { fillExportMenu(*exports); });
    connect(m_sections, &SectionPanel::cellChosen, this, [this] {
        selectCard(nullptr);
        explainSelection();
    });
    connect(m_sections, &SectionPanel::chosenTableChanged, this, &ReportView::choicesChanged);
    connect(m_sections->whyButton(), &QToolButton::toggled, this, &ReportView::divideWidth);
    connect(m_sections->tableOnlyButton(), &QToolButton::toggled, this, [this] {
        divideWidth();
        emit choicesChanged();
    });
    connect(m_why, &WhyPanel::dismissed, this, [this] {
        m_sections->whyButton()->setChecked(false);
        tableView().setFocus();
    });
}

void ReportView::setReport(Report report, const NumberFormat& format) {
    m_format = format;
    m_why->setNotation(format.notation());
    showAnswers(report.answers);
    if (report.aside) {
        showAside(*report.aside);
    }
    divideWidth();
    m_sections->setSections(std::move(report.sections), format);
    explainSelection();
}

void ReportView::fillExportMenu(QMenu& menu) {
    menu.clear();
    const Section* section = m_sections->section();
    if (!section) {
        return;
    }
    const InputSummary inputs = m_summariseInputs ? m_summariseInputs() : InputSummary();
    std::vector<Answer> answers;
    answers.reserve(m_cards.size());
    for (const AnswerCard* card : m_cards) {
        answers.push_back(card->answer());
    }
    addChatExport(menu, inputs, answers, *section, m_format);
    addChartExports(menu, inputs, *section, m_format);
    addTableExports(menu, tableView().proxy().shown(), m_format, m_book);
}

void ReportView::setOutdated(bool outdated) {
    const bool wasOutdated = !isEnabled();
    if (outdated != wasOutdated) {
        m_fade->setVisible(outdated);
        m_fade->raise();
        setEnabled(!outdated);
    }
}

void ReportView::showEditProblem(const QString& problem) {
    m_sections->showEditProblem(problem);
}

TableView& ReportView::tableView() const {
    return m_sections->tableView();
}

QString ReportView::choices() const {
    return (m_sections->tableOnlyButton()->isChecked() ? "only " : "with ") + m_sections->chosenTable();
}

void ReportView::restoreChoices(const QString& choices) {
    m_sections->setChosenTable(choices.section(u' ', 1));
    m_sections->tableOnlyButton()->setChecked(choices.startsWith("only "));
}

void ReportView::showAnswers(const std::vector<Answer>& answers) {
    const bool cardsChange =
        !std::ranges::equal(m_cards, answers, [](const AnswerCard* card, const Answer& answer) {
            return card->answer().actions.size() == answer.actions.size();
        });
    while (m_cards.size() > answers.size()) {
        // The card is deleted later, because a click on its own button may be what brought this report.
        m_cardRow->removeWidget(m_cards.back());
        m_cards.back()->hide();
        m_cards.back()->deleteLater();
        m_cards.pop_back();
    }
    // The layout is off meanwhile, or each new card would make the others wrap their text at a passing width.
    layout()->setEnabled(false);
    while (m_cards.size() < answers.size()) {
        addCard(answers[m_cards.size()]);
    }
    layout()->setEnabled(true);
    QList<int> shares;
    for (size_t index = 0; index < answers.size(); ++index) {
        shares += widthShareOf(answers[index]);
        m_cards[index]->setAnswer(answers[index]);
    }
    // Until a card or a button comes or goes, the cards keep their widths, so that they do not move while someone
    // types.
    if (cardsChange) {
        m_cardRow->setShares(shares);
        orderTabsByLayout(*window());
    } else if (qobject_cast<QLineEdit*>(window()->focusWidget())) {
        m_typingPause.start();
    } else {
        shrinkCards();
    }
}

void ReportView::shrinkCards() {
    for (AnswerCard* card : m_cards) {
        card->updateGeometry();
    }
    m_cardRow->releaseHeights();
}

void ReportView::addCard(const Answer& answer) {
    auto* card = new AnswerCard(m_cards.empty());
    m_cardRow->addWidget(card);
    card->setAnswer(answer);
    card->show();
    m_cards.push_back(card);
    // The signal carries a copy, because a slot may give the card another answer.
    connect(card, &AnswerCard::actionClicked, this, [this, card](size_t index) {
        const Answer answer = card->answer();
        emit actionTriggered(answer.id, answer.actions.at(index));
    });
    connect(card, &AnswerCard::clicked, this, [this, card] {
        m_sections->tableOnlyButton()->setChecked(false);
        selectCard(card);
        m_sections->whyButton()->setChecked(true);
        explainSelection();
        PageScroller::reveal(*m_why);
    });
}

void ReportView::showAside(const Plot& plot) {
    if (!m_aside) {
        m_aside = new Chart;
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {4, 4, 4, 4})->addWidget(m_aside);
        m_sideColumn->insertWidget(0, panel, 4);
        panel->show();
        orderTabsByLayout(*window());
    }
    m_aside->setPlot(plot, m_format);
}

void ReportView::resizeEvent(QResizeEvent* /*event*/) {
    divideWidth();
}

void ReportView::divideWidth() {
    constexpr int leastWidthForConstantWhy = 900;
    constexpr int leastWidthForBoth = 700;
    constexpr int linesOfWhyAlone = 18;
    const bool isOnDemand = width() < leastWidthForConstantWhy;
    const bool fitsBoth = width() >= leastWidthForBoth;
    const bool showsWhy =
        isOnDemand ? m_sections->whyButton()->isChecked() : !m_sections->tableOnlyButton()->isChecked();
    const bool opens = showsWhy && m_side->isHidden();
    m_sections->setWhyButtonVisible(isOnDemand);
    m_why->setDismissable(isOnDemand);
    m_side->setVisible(showsWhy);
    m_side->setMinimumHeight(fitsBoth ? 0 : linesOfWhyAlone * fontMetrics().height());
    m_sections->setVisible(!showsWhy || fitsBoth);
    if (opens) {
        explainSelection();
        // The panel has its place only once the page is laid out again.
        QTimer::singleShot(0, m_why, [this, fitsBoth] {
            if (!fitsBoth) {
                PageScroller::reveal(*m_why);
            }
        });
    }
}

void ReportView::selectCard(const AnswerCard* card) {
    for (AnswerCard* each : m_cards) {
        each->setChecked(each == card);
    }
}

void ReportView::explainSelection() {
    if (m_side->isHidden()) {
        return;
    }
    const Table& table = tableView().tableModel().table();
    const auto row = tableView().currentTableRow();
    const auto card =
        std::find_if(m_cards.begin(), m_cards.end(), [](const AnswerCard* each) { return each->isChecked(); });
    try {
        if (card != m_cards.end()) {
            const Answer& answer = (*card)->answer();
            m_why->explain(answer.question, answer.headline,
                           answer.explain ? conclusionOf(recorded(answer.explain)) : std::nullopt);
        } else if (row) {
            const int index = tableView().currentIndex().column();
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

} // namespace tower
