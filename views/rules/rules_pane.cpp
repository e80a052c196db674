#include "views/rules/rules_pane.h"

#include "models/common/text.h"
#include "models/report/rules_table.h"
#include "models/rulebook/rule_edits.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/report/export_menu.h"
#include "views/report/table_view.h"
#include "views/rules/import_rules.h"
#include "views/rules/rule_dialogs.h"
#include "views/rules/rule_editor.h"
#include "views/style/buttons.h"

#include <QLineEdit>
#include <QMenu>

namespace tower {
namespace {

class RulesPage final : public QWidget {
public:
    RulesPage(ActiveRules& rules, const Observable<Look>& look, Notices& notices,
              const std::function<void(const Rule&)>& chart)
        : m_rules(rules), m_look(look), m_search(new QLineEdit), m_table(new TableView),
          m_editor(new RuleEditor(rules, look)),
          m_filter(
              makeSegments(Text::tr("Confidence"), {Text::tr("All"), confidenceLabel(Confidence::Wiki),
                                                    confidenceLabel(Confidence::Community),
                                                    confidenceLabel(Confidence::Assumed), Text::tr("Yours")})) {
        m_search->setAccessibleName(Text::tr("Search"));
        m_search->setPlaceholderText(Text::tr("Search by id or name"));
        m_editor->onChart = chart;
        QToolButton* add = makeToolButton("formula", Text::tr("New"));
        add->setToolTip(Text::tr("Add a rule of your own"));
        connect(add, &QToolButton::clicked, this, &RulesPage::addRule);
        QToolButton* imports = makeToolButton("open", Text::tr("Import"));
        QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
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

        connect(m_search, &QLineEdit::textChanged, this, &RulesPage::refresh);
        connect(m_filter, &QTabBar::currentChanged, this, &RulesPage::refresh);
        observe({&rules}, this, &RulesPage::refresh);
        connect(m_table, &TableView::cellSelected, this, [this] { m_editor->showRule(selectedId()); });
        connect(imports, &QToolButton::clicked, this, [this, &notices] { importRules(this, m_rules, notices); });
        connect(exports->menu(), &QMenu::aboutToShow, this, [this, menu = exports->menu()] {
            menu->clear();
            menu->addAction(Text::tr("Your overrides as a rules file…"), this, [this] {
                saveAs(this, "rules.json", "JSON", [this] { return overridesFile(*m_rules.book()).serialise(); });
            });
            menu->addSeparator();
            addTableExports(*menu, m_listed, m_look->numberFormat());
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    QString selectedId() const {
        const auto row = m_table->currentTableRow();
        return row ? dataText(m_listed.column("id").at(*row)) : QString();
    }

    void addRule() {
        if (const auto id = editOwnRule(this, m_rules, {})) {
            m_search->clear();
            m_filter->setCurrentIndex(m_filter->count() - 1);
            m_table->selectCell(m_listed.rowCount - 1, 0);
        }
    }

    /// A list's rows are for the editor.
    Table listedByName() const {
        Table shown = m_listed.withColumns({"name", "confidence", "value"});
        for (int row = 0; row < shown.rowCount; ++row) {
            if (const Rule& rule = m_rules.book()->rule(dataText(m_listed.column("id").at(row)));
                rule.kind == Rule::Kind::List) {
                shown.columns.back().cells.at(static_cast<size_t>(row)) =
                    Label{Text::tr("%n row(s)", nullptr, static_cast<int>(rule.rows.size()))};
            }
        }
        return shown;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const Table all = rulesTable(m_rules.book(), m_search->text().trimmed());
        const QString before = selectedId();
        const int filter = m_filter->currentIndex();
        std::vector<int> rows;
        int selected = 0;
        for (int row = 0; row < all.rowCount; ++row) {
            const QString id = dataText(all.column("id").at(row));
            const Provenance& origin = m_rules.book()->rule(id).provenance;
            if (filter == 0 ||
                (filter == m_filter->count() - 1 ? origin.overridden
                                                 : static_cast<int>(origin.confidence) == filter - 1)) {
                selected = id == before ? static_cast<int>(rows.size()) : selected;
                rows.push_back(row);
            }
        }
        QSignalBlocker quiet(m_table);
        m_listed = all.picked(
            rows, {all.indexOf("id"), all.indexOf("name"), all.indexOf("confidence"), all.indexOf("value")});
        m_table->setTable(listedByName(), m_look->numberFormat());
        if (!rows.empty()) {
            m_table->selectCell(selected, 0);
        }
        quiet.unblock();
        m_editor->showRule(selectedId());
    }

    ActiveRules& m_rules;
    const Observable<Look>& m_look;
    QLineEdit* m_search;
    TableView* m_table;
    RuleEditor* m_editor;
    QTabBar* m_filter;
    Table m_listed;
};

} // namespace

RulesPane::RulesPane(ActiveRules& rules, const Observable<Look>& look, Notices& notices,
                     const std::function<void(const Rule&)>& chart)
    : Pane(Text::tr("Rules"), Text::tr("Every game figure, with its source. Change one, and every pane follows."),
           {{"rules", Text::tr("Rules"),
             [&rules, &look, &notices, chart] { return new RulesPage(rules, look, notices, chart); }}}) {}

} // namespace tower
