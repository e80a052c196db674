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

} // namespace

FindingsPanel::FindingsPanel()
    : m_headline(makeParagraph({}, Tone::Normal, 1.5)), m_verdict(makeParagraph({}, Tone::Normal, 1.15)),
      m_detail(makeParagraph({}, Tone::Muted, 0.9)), m_tabs(makeTabs(Text::tr("Findings"))), m_view(new TableView) {
    setSkin(*this, Skin::Panel);
    QFont bold = m_headline->font();
    bold.setBold(true);
    m_headline->setFont(bold);
    for (int tab = Doubts; tab <= History; ++tab) {
        m_tabs->addTab(Text::tr("History"));
    }
    m_tabs->setTabVisible(History, false);
    m_tabs->setUsesScrollButtons(true);
    m_tabs->setToolTip(Text::tr("The headline counts single numbers. The lists count entries, such as a whole "
                                "formula or a row that the rules lack."));
    m_headline->setToolTip(m_tabs->toolTip());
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
                                                                         : Doubts;
}

void FindingsPanel::setCheck(const PageCheck& check, qsizetype place) {
    m_check = &check;
    m_findings = check.findings;
    showHeadline();
    const QStringList titles{Text::tr("To look at"), Text::tr("Not checked"), Text::tr("Agree")};

    std::array<int, History> counts{};
    for (const Finding& finding : m_findings) {
        ++counts.at(tabOf(finding.status));
    }
    for (int tab = Doubts; tab < History; ++tab) {
        m_tabs->setTabText(tab, QString("%1  %2").arg(titles[tab]).arg(counts.at(static_cast<size_t>(tab))));
    }
    const bool hasNews = counts[Doubts] > std::exchange(m_doubts, counts[Doubts]);
    if (const int tab = m_tabs->currentIndex();
        tab != History && (hasNews || tab == Agreeing || counts.at(static_cast<size_t>(tab)) == 0)) {
        const QSignalBlocker quiet(m_tabs);
        m_tabs->setCurrentIndex(counts[Doubts] > 0 ? Doubts : counts[Uncovered] > 0 ? Uncovered : Agreeing);
    }
    showTab(place);
}

void FindingsPanel::showHeadline() {
    const auto count = [&](Status status) {
        return static_cast<int>(std::ranges::count(m_findings, status, &Finding::status));
    };
    const int differing = count(Status::Differs);
    const int unreadable = count(Status::Unreadable);
    const bool nothing =
        std::ranges::none_of(m_findings, [](const Finding& each) { return each.status < Status::NotCovered; });
    m_headline->setText(nothing && m_check->numbers == 0 ? Text::tr("Nothing to check")
                                                         : coverageText(m_check->numbers, m_check->unchecked));
    m_verdict->setText(nothing                  ? Text::tr("The text has no figure that the rules cover.")
                       : differing > 0          ? Text::tr("%n difference(s)", nullptr, differing)
                       : unreadable > 0         ? Text::tr("%n figure(s) cannot be read", nullptr, unreadable)
                       : m_check->unchecked > 0 ? Text::tr("None of the checked figures differs")
                                                : Text::tr("No figure differs"));
    m_outcome = nothing          ? Status::NotCovered
                : differing > 0  ? Status::Differs
                : unreadable > 0 ? Status::Unreadable
                                 : Status::Agrees;
    setInk(*m_verdict, statusColor(m_outcome));
    const QString date = m_check->book->date().toString(Qt::ISODate);
    QStringList detail{m_check->book->overriddenIds().isEmpty()
                           ? Text::tr("Checked against the rules of %1.").arg(date)
                           : Text::tr("Checked against the rules of %1 and your overrides.").arg(date)};
    if (!m_check->uncheckedColumns.isEmpty()) {
        constexpr qsizetype longestNote = 120;
        detail += Text::tr("Columns not checked: %1.").arg(m_check->uncheckedColumns.join(", ").left(longestNote));
    }
    m_detail->setText(detail.join(u' '));
}

void FindingsPanel::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        setInk(*m_verdict, statusColor(m_outcome));
    }
}

Table FindingsPanel::listedTable() const {
    Table table{"wiki-findings", Text::tr("Findings"), static_cast<int>(m_listed.size())};
    const auto add = [&](const QString& key, const QString& title,
                         const std::function<QString(const Finding&)>& textOf) {
        table.addPlain(key, title, m_listed, [&](int index) {
            const QString text = textOf(m_findings[static_cast<size_t>(index)]);
            return text.isEmpty() ? Cell(Missing{}) : Cell(Label{text});
        });
    };
    const bool isUnchecked = m_tabs->currentIndex() == Uncovered;
    table.addPlain("line", Text::tr("Line"), m_listed,
                   [&](int index) { return qint64(m_findings[static_cast<size_t>(index)].line); });
    add("found", Text::tr("On the page"), [&](const Finding& finding) {
        return shortForList(finding.status == Status::Note ? statusCell(finding.status).text : finding.found);
    });
    if (!isUnchecked) {
        add("expected", Text::tr("In the rules"),
            [](const Finding& finding) { return shortForList(finding.expected); });
    }
    add("figure", isUnchecked ? Text::tr("Where it stands") : Text::tr("Figure"), &Finding::subject);
    return table;
}

void FindingsPanel::setProblem(const QString& problem) {
    m_findings = {};
    m_check = nullptr;
    m_headline->setText(Text::tr("Cannot be checked"));
    m_verdict->clear();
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
            m_view->setTable(m_history.withColumns({"revision", "before", "after", "figure"}), format);
            m_view->selectCell(std::max(0, m_history.rowCount - 1), 0);
        }
    } else {
        int before = 0;
        for (int index = 0; index < std::ssize(m_findings); ++index) {
            const Finding& finding = m_findings[static_cast<size_t>(index)];
            if (tabOf(finding.status) == m_tabs->currentIndex()) {
                m_listed.push_back(index);
                before += markup::endOf(finding.span) < place ? 1 : 0;
            }
        }
        m_view->setTable(listedTable(), format);
        constexpr int fewestRows = 3;
        m_view->setMinimumHeight(m_view->heightForRows(fewestRows));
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

Table FindingsPanel::table() const {
    const markup::Revision unnamed;
    return m_tabs->currentIndex() == History ? m_history
           : m_check ? findingsTable(*m_check->book, {&unnamed, 1}, {m_check, 1}, Notes::AsRows).whole()
                     : Table();
}

} // namespace tower::wiki
