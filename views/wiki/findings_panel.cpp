#include "views/wiki/findings_panel.h"

#include "models/common/text.h"
#include "views/common/table_view.h"
#include "views/common/widgets.h"

#include <algorithm>

namespace tower {
namespace {

Table withColumns(const Table& table, const std::vector<int>& rows, const QStringList& keys) {
    std::vector<int> columns;
    for (const QString& key : table.columns.empty() ? QStringList() : keys) {
        columns.push_back(table.indexOf(key));
    }
    return table.picked(rows, columns);
}

} // namespace

FindingsPanel::FindingsPanel()
    : m_headline(makeParagraph({}, Tone::Normal, 1.5)), m_detail(makeParagraph({}, Tone::Muted, 0.9)),
      m_tabs(makeTabs(Text::tr("Findings"))), m_view(new TableView) {
    setObjectName("panel");
    QFont bold = m_headline->font();
    bold.setBold(true);
    m_headline->setFont(bold);
    for (int tab = Doubts; tab <= History; ++tab) {
        m_tabs->addTab(Text::tr("History"));
    }
    m_tabs->setTabVisible(History, false);
    QBoxLayout* column = makeColumn(this, 1, {8, 10, 6, 7});
    for (QLabel* label : {m_headline, m_detail}) {
        label->setContentsMargins(6, 0, 0, 0);
        column->addWidget(label);
    }
    column->addWidget(m_tabs);
    column->addWidget(m_view, 1);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showTab(0); });
    connect(m_view, &TableView::cellSelected, this, &FindingsPanel::selectionChanged);
    connect(m_view, &TableView::clicked, this, &FindingsPanel::selectionChanged);
}

FindingsPanel::Tab FindingsPanel::tabOf(Status status) {
    return status == Status::Agrees ? Agreeing : status == Status::NotCovered ? Uncovered : Doubts;
}

void FindingsPanel::setCheck(const Rulebook& book, const PageCheck& check, qsizetype place) {
    const Revision unnamed;
    m_findings = check.findings;
    m_all = findingsTable(book, {&unnamed, 1}, {&check, 1});
    showHeadline(book);
    const QStringList titles{Text::tr("To look at"), Text::tr("Not covered"), Text::tr("Agree")};
    std::array<int, History> counts{};
    for (const Finding& finding : m_findings) {
        ++counts.at(tabOf(finding.status));
    }
    for (int tab = Doubts; tab < History; ++tab) {
        m_tabs->setTabText(tab, QString("%1  %2").arg(titles[tab]).arg(counts.at(static_cast<size_t>(tab))));
    }
    if (const int tab = m_tabs->currentIndex();
        tab != History && (tab == Agreeing || counts.at(static_cast<size_t>(tab)) == 0)) {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentIndex(counts[Doubts] > 0 ? Doubts : counts[Agreeing] > 0 ? Agreeing : Uncovered);
    }
    showTab(place);
}

void FindingsPanel::showHeadline(const Rulebook& book) {
    const auto count = [&](Status status) {
        return static_cast<int>(std::ranges::count(m_findings, status, &Finding::status));
    };
    const int differing = count(Status::Differs);
    const int unreadable = count(Status::Unreadable);
    const bool nothing = count(Status::NotCovered) == std::ssize(m_findings);
    m_headline->setText(nothing          ? Text::tr("Nothing to check")
                        : differing > 0  ? Text::tr("%n difference(s)", nullptr, differing)
                        : unreadable > 0 ? Text::tr("%n figure(s) cannot be read", nullptr, unreadable)
                                         : Text::tr("No figure differs"));
    const QString date = book.date().toString(Qt::ISODate);
    QStringList detail{nothing ? Text::tr("The text has no figure that the rules cover.")
                       : book.overriddenIds().isEmpty()
                           ? Text::tr("Checked against the rules of %1.").arg(date)
                           : Text::tr("Checked against the rules of %1 and your overrides.").arg(date)};
    constexpr qsizetype longestNote = 160;
    if (m_all.notes.size() > (nothing || differing > 0 ? 1 : 0)) {
        detail += m_all.notes.last().left(longestNote);
    }
    m_detail->setText(detail.join(u' '));
}

void FindingsPanel::setProblem(const QString& problem) {
    m_findings = {};
    m_all = {};
    m_headline->setText(Text::tr("Cannot be checked"));
    m_detail->setText(problem);
    for (int tab = Doubts; tab < History; ++tab) {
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
    m_tabs->setTabText(History, QString("%1  %2").arg(Text::tr("History")).arg(m_history.rowCount));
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
            m_view->setTable(withColumns(m_history, m_history.allRows(), {"revision", "before", "after", "figure"}),
                             format);
            m_view->selectCell(std::max(0, m_history.rowCount - 1), 0);
        }
    } else {
        int before = 0;
        for (int index = 0; index < std::ssize(m_findings); ++index) {
            const Finding& finding = m_findings[static_cast<size_t>(index)];
            if (tabOf(finding.status) == m_tabs->currentIndex()) {
                m_listed.push_back(index);
                before += finding.span.start + finding.span.length < place ? 1 : 0;
            }
        }
        m_view->setTable(withColumns(m_all, m_listed, {"line", "status", "figure"}), format);
        if (!m_listed.empty()) {
            m_view->selectCell(before < std::ssize(m_listed) ? before : 0, 0);
        }
    }
    quiet.unblock();
    emit selectionChanged();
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
        m_tabs->setCurrentIndex(Doubts);
    }
}

const Table& FindingsPanel::table() const {
    return m_tabs->currentIndex() == History ? m_history : m_all;
}

} // namespace tower
