#include "views/wiki/findings_panel.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/report/table_view.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/wiki/source_view.h"

#include <QEvent>

#include <algorithm>

namespace tower::wiki {
namespace {

/// The card has it in full.
QString shortForList(const QString& text) {
    constexpr qsizetype longest = 18;
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

/// The lowest rank is listed first.
int rankInList(Status status) {
    if (status == Status::Differs) {
        return 0;
    }
    return status == Status::Doubtful ? 1 : 2;
}

} // namespace

FindingsPanel::FindingsPanel()
    : m_headline(makeParagraph({}, Tone::Normal, 1.5)), m_verdict(makeParagraph({}, Tone::Normal, 1.15)),
      m_detail(makeParagraph({}, Tone::Muted, 0.9)), m_tabs(makeTabs(WikiPaneText::tr("Findings"))),
      m_view(new TableView) {
    setSkin(*this, Skin::Panel);
    QFont bold = m_headline->font();
    bold.setBold(true);
    m_headline->setFont(bold);
    for (int tab = ToLookAt; tab <= History; ++tab) {
        m_tabs->addTab(WikiPaneText::tr("History"));
    }
    m_tabs->setTabVisible(History, false);
    m_tabs->setUsesScrollButtons(true);
    QBoxLayout* column = makeColumn(this, 1, {8, 10, 6, 7});
    for (QLabel* label : {m_headline, m_verdict, m_detail}) {
        label->setContentsMargins(6, 0, 0, 0);
        column->addWidget(label);
    }
    column->addWidget(m_tabs);
    // The list takes what the card below it leaves, since it can scroll.
    m_view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column->addWidget(m_view, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showTab(0); });
    connect(m_view, &TableView::cellSelected, this, &FindingsPanel::selectionChanged);
    connect(m_view, &TableView::clicked, this, &FindingsPanel::selectionChanged);
}

FindingsPanel::Tab FindingsPanel::tabOf(Status status) {
    return status == Status::Agrees                                      ? Agreeing
           : status == Status::NotCovered || status == Status::Unchecked ? Uncovered
                                                                         : ToLookAt;
}

void FindingsPanel::setCheck(const PageCheck& check, qsizetype place) {
    m_check = &check;
    m_findings = check.findings;
    showHeadline();
    showVerdict();
    const QStringList titles{WikiPaneText::tr("To look at"), WikiPaneText::tr("Not checked"),
                             WikiPaneText::tr("Agree")};

    std::array<int, History> counts{};
    for (const Finding& finding : m_findings) {
        ++counts.at(tabOf(finding.status));
    }
    for (int tab = ToLookAt; tab < History; ++tab) {
        m_tabs->setTabText(tab, QString("%1  %2").arg(titles[tab]).arg(counts.at(static_cast<size_t>(tab))));
    }
    const bool hasNews = counts[ToLookAt] > std::exchange(m_toLookAt, counts[ToLookAt]);
    if (const int tab = m_tabs->currentIndex();
        tab != History && (hasNews || tab == Agreeing || counts.at(static_cast<size_t>(tab)) == 0)) {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentIndex(counts[ToLookAt] > 0 ? ToLookAt : counts[Uncovered] > 0 ? Uncovered : Agreeing);
    }
    showTab(place);
}

/// The headline counts what the tabs count, so that they add up to it.
void FindingsPanel::showHeadline() {
    const auto checked =
        std::ranges::count_if(m_findings, [](const Finding& each) { return tabOf(each.status) != Uncovered; });
    m_headline->setText(m_findings.empty() ? WikiPaneText::tr("Nothing to check")
                                           : WikiPaneText::tr("%1 of %n item(s) checked", nullptr,
                                                              static_cast<int>(m_findings.size()))
                                                 .arg(checked));
    m_headline->setToolTip(
        WikiPaneText::tr("An item is a number, a formula, or a remark on a row or table. Counting single "
                         "numbers instead: %1.")
            .arg(coverageText(m_check->numbers, m_check->unchecked)));
    const QString date = m_check->book->date().toString(Qt::ISODate);
    QStringList detail{m_check->book->overriddenIds().isEmpty()
                           ? WikiPaneText::tr("Checked against the rules of %1.").arg(date)
                           : WikiPaneText::tr("Checked against the rules of %1 and your overrides.").arg(date)};
    if (!m_check->uncheckedColumns.isEmpty()) {
        constexpr qsizetype longestNote = 120;
        detail += WikiPaneText::tr("Columns not checked: %1.")
                      .arg(m_check->uncheckedColumns.join(", ").left(longestNote));
    }
    m_detail->setText(detail.join(u' '));
}

void FindingsPanel::showVerdict() {
    const auto count = [&](Status status) {
        return static_cast<int>(std::ranges::count(m_findings, status, &Finding::status));
    };
    QStringList parts;
    m_outcome = Status::Agrees;
    const auto add = [&](Status status, const QString& text) {
        if (count(status) > 0) {
            m_outcome = parts.isEmpty() ? status : m_outcome;
            parts += text;
        }
    };
    add(Status::Differs, WikiPaneText::tr("%n difference(s)", nullptr, count(Status::Differs)));
    add(Status::Doubtful, WikiPaneText::tr("%n doubtful figure(s)", nullptr, count(Status::Doubtful)));
    add(Status::Unreadable, WikiPaneText::tr("%n figure(s) cannot be read", nullptr, count(Status::Unreadable)));
    if (std::ranges::none_of(m_findings, [](const Finding& each) { return each.status < Status::NotCovered; })) {
        m_outcome = Status::NotCovered;
        parts += WikiPaneText::tr("The text has no figure that the rules cover.");
    } else if (parts.isEmpty()) {
        parts += m_check->unchecked > 0 ? WikiPaneText::tr("None of the checked figures differs")
                                        : WikiPaneText::tr("No figure differs");
    }
    m_verdict->setText(parts.join(", "));
    setTextColor(*m_verdict, statusColor(m_outcome));
}

void FindingsPanel::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        setTextColor(*m_verdict, statusColor(m_outcome));
    }
}

Table FindingsPanel::listedTable() const {
    Table table{"wiki-findings", WikiPaneText::tr("Findings"), static_cast<int>(m_listed.size())};
    const auto add = [&](const QString& key, const QString& title,
                         const std::function<QString(const Finding&)>& textOf) {
        table.addPlain(key, title, m_listed, [&](int index) {
            const QString text = textOf(m_findings[static_cast<size_t>(index)]);
            return text.isEmpty() ? Cell(Missing{}) : Cell(Label{text});
        });
    };
    const bool isUnchecked = m_tabs->currentIndex() == Uncovered;
    // The status comes first, since a narrow window cuts off the last columns.
    if (m_tabs->currentIndex() == ToLookAt) {
        add("status", WikiPaneText::tr("Status"),
            [](const Finding& finding) { return statusCell(finding.status).text; });
    }
    table.addPlain("line", WikiPaneText::tr("Line"), m_listed,
                   [&](int index) { return qint64(m_findings[static_cast<size_t>(index)].line); });
    add("found", WikiPaneText::tr("On the page"),
        [&](const Finding& finding) { return shortForList(finding.found); });
    if (!isUnchecked) {
        add("expected", WikiPaneText::tr("In the rules"),
            [](const Finding& finding) { return shortForList(finding.expected); });
    }
    add("figure", isUnchecked ? WikiPaneText::tr("Where it stands") : WikiPaneText::tr("Figure"),
        &Finding::subject);
    return table;
}

void FindingsPanel::setProblem(const QString& problem) {
    m_findings = {};
    m_check = nullptr;
    m_headline->setText(WikiPaneText::tr("Cannot be checked"));
    m_headline->setToolTip({});
    m_verdict->clear();
    m_detail->setText(problem);
    for (int tab = ToLookAt; tab < History; ++tab) {
        m_tabs->setTabText(tab, m_tabs->tabText(tab).section("  ", 0, 0));
    }
    showTab(0);
}

void FindingsPanel::setHistory(std::optional<Table> history) {
    const QSignalBlocker quiet(this);
    if (!history) {
        leaveHistory();
    }
    m_tabs->setTabVisible(History, history.has_value());
    m_history = std::move(history).value_or(Table());
    m_tabs->setTabText(History, QString("%1  %2").arg(WikiPaneText::tr("History")).arg(m_history.rowCount));
    if (m_tabs->currentIndex() == History) {
        m_view->setTable({}, NumberFormat());
        showTab(0);
    }
}

void FindingsPanel::showTab(qsizetype place) {
    QSignalBlocker quiet(m_view);
    const NumberFormat format(Notation::Full, QLocale());
    m_listed.clear();
    if (m_tabs->currentIndex() == History) {
        // Left alone once shown, since choosing a change checks its revision.
        if (m_view->tableModel().table().name != m_history.name) {
            m_view->setTable(m_history.withColumns({"revision", "before", "after", "figure"}), format);
            m_view->selectCell(std::max(0, m_history.rowCount - 1), 0);
        }
    } else {
        for (int index = 0; index < std::ssize(m_findings); ++index) {
            if (tabOf(m_findings[static_cast<size_t>(index)].status) == m_tabs->currentIndex()) {
                m_listed.push_back(index);
            }
        }
        std::ranges::stable_sort(
            m_listed, {}, [this](int index) { return rankInList(m_findings[static_cast<size_t>(index)].status); });
        m_view->setTable(listedTable(), format);
        constexpr int fewestRows = 3;
        m_view->setMinimumHeight(m_view->heightForRows(fewestRows));
        if (!m_listed.empty()) {
            m_view->selectCell(rowToSelect(place), 0);
        }
    }
    quiet.unblock();
    emit selectionChanged();
}

int FindingsPanel::rowToSelect(qsizetype place) const {
    // A page that was just opened has the cursor at 0, and starts at the top of the list.
    if (place == 0) {
        return 0;
    }
    const auto spanOf = [this](int index) { return m_findings[static_cast<size_t>(index)].span; };
    const auto reachesPlace = [&](int index) { return markup::endOf(spanOf(index)) >= place; };
    auto row = std::ranges::find_if(m_listed,
                                    [&](int index) { return spanOf(index).start <= place && reachesPlace(index); });
    if (row == m_listed.end()) {
        row = std::ranges::find_if(m_listed, reachesPlace);
    }
    return row == m_listed.end() ? 0 : static_cast<int>(row - m_listed.begin());
}

std::optional<int> FindingsPanel::currentFinding() const {
    const auto row = m_view->currentTableRow();
    return row && *row < std::ssize(m_listed) ? std::optional(rowOf(m_listed, *row)) : std::nullopt;
}

std::optional<int> FindingsPanel::currentChange() const {
    return m_tabs->currentIndex() == History ? m_view->currentTableRow() : std::nullopt;
}

void FindingsPanel::selectFinding(int index) {
    const Finding& finding = m_findings[static_cast<size_t>(index)];
    m_tabs->setCurrentIndex(tabOf(finding.status));
    m_view->selectCell(static_cast<int>(std::ranges::find(m_listed, index) - m_listed.begin()), 0);
}

void FindingsPanel::leaveHistory() {
    if (m_tabs->currentIndex() == History) {
        m_tabs->setCurrentIndex(ToLookAt);
    }
}

Table FindingsPanel::table() const {
    if (m_tabs->currentIndex() == History) {
        return m_history;
    }
    if (!m_check) {
        return {};
    }
    const markup::Revision unnamed;
    const CheckedFile file{{}, {&unnamed, 1}, {m_check, 1}};
    return findingsTable(*m_check->book, {&file, 1}, {.listsMissingAsRows = true, .explains = true}).whole();
}

} // namespace tower::wiki
