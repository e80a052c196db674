#include "views/rules/rules_pane.h"

#include "models/common/text.h"
#include "models/report/rules_table.h"
#include "models/rulebook/rule_edits.h"
#include "models/wiki/match/pairings.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/report/export_menu.h"
#include "views/report/table_view.h"
#include "views/rules/import_rules.h"
#include "views/rules/publish_dialog.h"
#include "views/rules/rule_dialogs.h"
#include "views/rules/rule_editor.h"
#include "views/style/buttons.h"

#include <QLineEdit>
#include <QMenu>

namespace tower {
namespace {

class RulesPage final : public QWidget {
public:
    RulesPage(ActiveRules& rules, const Observable<Look>& look, Notices& notices, wiki::SavedPairings& pairings,
              const RuleLinks& links)
        : m_rules(rules), m_look(look), m_search(new QLineEdit), m_table(new TableView),
          m_editor(new RuleEditor(rules, look)),
          m_filter(makeSegments(RulesText::tr("Confidence"),
                                {RulesText::tr("All"), confidenceLabel(Confidence::Wiki),
                                 confidenceLabel(Confidence::Community), confidenceLabel(Confidence::Assumed),
                                 RulesText::tr("Yours")})) {
        m_table->limitFirstColumn();
        m_search->setAccessibleName(RulesText::tr("Search"));
        m_search->setPlaceholderText(RulesText::tr("Search by id or name"));
        connect(m_editor, &RuleEditor::chartRequested, this, links.chart);
        connect(m_editor, &RuleEditor::observationsRequested, this, links.fit);
        QToolButton* add = makeToolButton("formula", RulesText::tr("New"));
        add->setToolTip(RulesText::tr("Add a rule of your own"));
        connect(add, &QToolButton::clicked, this, &RulesPage::addRule);
        QToolButton* imports = makeToolButton("open", RulesText::tr("Import"));
        QToolButton* exports = makeMenuButton("export", RulesText::tr("Export"));
        auto* tools = new FlowLayout(8, 6);
        m_search->setMinimumWidth(fontMetrics().height() * 11);
        tools->addWidget(m_search);
        for (QWidget* tool : std::initializer_list<QWidget*>{m_filter, add, imports, exports}) {
            tools->addWidget(tool);
        }
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {8, 2, 6, 8})->addWidget(m_table);
        QBoxLayout* column = makeColumn(this, 10);
        column->addLayout(tools);
        column->addWidget(new SideBySide(panel, m_editor, {.sidePercent = 44, .stackedHeight = 250}), 1);

        connect(m_search, &QLineEdit::textChanged, this, &RulesPage::applyFilters);
        connect(m_filter, &QTabBar::currentChanged, this, &RulesPage::applyFilters);
        observe({&rules}, this, &RulesPage::showRules);
        connect(m_table, &TableView::cellSelected, this, [this] { m_editor->showRule(selectedId()); });
        connect(imports, &QToolButton::clicked, this,
                [this, &notices, &pairings] { importRules(this, m_rules, pairings, notices); });
        connect(exports->menu(), &QMenu::aboutToShow, this, [this, &pairings, menu = exports->menu()] {
            menu->clear();
            menu->addAction(RulesText::tr("Your overrides as a rules file…"), this, [this, &pairings] {
                saveAs(this, "rules.json", "JSON", [&] {
                    return overridesFile(*m_rules.book(), wiki::placesOfPairings(pairings.all())).serialise();
                });
            });
            menu->addAction(RulesText::tr("As a Lua module or a template for a wiki…"), this,
                            [this] { showPublishDialog(this, m_rules.book()); });
            menu->addSeparator();
            addTableExports(*menu, tableToExport(), m_look->numberFormat());
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { showRules(); }

private:
    const Rule& ruleAt(int tableRow) const { return rowOf(m_book->rules(), tableRow); }

    QString selectedId() const {
        const auto row = m_table->currentTableRow();
        return row ? ruleAt(*row).id : QString();
    }

    /// The segments are "All", one for each Confidence in its order, and "Yours".
    int yoursSegment() const { return m_filter->count() - 1; }

    bool passesFilters(const Rule& rule) const {
        if (!matchesSearch(rule, m_search->text().trimmed())) {
            return false;
        }
        const int segment = m_filter->currentIndex();
        if (segment == yoursSegment()) {
            return rule.provenance.overridden;
        }
        return segment == 0 || static_cast<int>(rule.provenance.confidence) == segment - 1;
    }

    void addRule() {
        if (const auto id = editOwnRule(this, m_rules, {})) {
            m_search->clear();
            m_filter->setCurrentIndex(yoursSegment());
            select(*id);
        }
    }

    /// A list rule shows only how many rows it has, since the editor beside the table shows the rows.
    Table tableToShow() const {
        Table table = rulesTable(m_book).withColumns({"name", "confidence", "value"});
        for (int row = 0; row < table.rowCount; ++row) {
            if (const Rule& rule = ruleAt(row); rule.kind == Rule::Kind::List) {
                table.columns.back().cells.at(static_cast<size_t>(row)) =
                    Label{RulesText::tr("%n row(s)", nullptr, static_cast<int>(rule.rows.size()))};
            }
        }
        return table;
    }

    /// An export has the rules that pass the filters, in the rulebook's order, with their ids and whole values.
    Table tableToExport() const {
        const Table all = rulesTable(m_book);
        std::vector<int> rows = all.allRows();
        std::erase_if(rows, [this](int row) { return !passesFilters(ruleAt(row)); });
        return all.picked(
            rows, {all.indexOf("id"), all.indexOf("name"), all.indexOf("confidence"), all.indexOf("value")});
    }

    void showRules() {
        if (!isVisible()) {
            return;
        }
        const QString selected = selectedId();
        const QSignalBlocker quiet(m_table);
        m_book = m_rules.book();
        m_table->setTable(tableToShow(), m_look->numberFormat());
        select(selected);
    }

    void applyFilters() {
        const QString selected = selectedId();
        const QSignalBlocker quiet(m_table);
        m_table->setRowFilter([this](int tableRow) { return passesFilters(ruleAt(tableRow)); });
        select(selected);
    }

    /// Selects the rule and shows it in the editor. If it is not listed, the first listed rule takes its place.
    void select(const QString& id) {
        const TableProxy& listed = m_table->proxy();
        int chosen = 0;
        for (int viewRow = 0; viewRow < listed.rowCount(); ++viewRow) {
            if (ruleAt(listed.tableRow(viewRow)).id == id) {
                chosen = viewRow;
            }
        }
        if (listed.rowCount() > 0) {
            m_table->selectCell(listed.tableRow(chosen), 0);
        }
        m_editor->showRule(selectedId());
    }

    ActiveRules& m_rules;
    const Observable<Look>& m_look;
    QLineEdit* m_search;
    TableView* m_table;
    RuleEditor* m_editor;
    QTabBar* m_filter;
    /// The table shows this rulebook, with a row for each of its rules in their order.
    RulebookPtr m_book;
};

} // namespace

RulesPane::RulesPane(ActiveRules& rules, const Observable<Look>& look, Notices& notices,
                     wiki::SavedPairings& pairings, const RuleLinks& links)
    : Pane(RulesText::tr("Rules"),
           RulesText::tr("Every game figure, with its source. Change one, and every pane follows."),
           {{"rules", RulesText::tr("Rules"), [&rules, &look, &notices, &pairings, links] {
                 return new RulesPage(rules, look, notices, pairings, links);
             }}}) {}

} // namespace tower
