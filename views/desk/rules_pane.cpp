#include "views/desk/rules_pane.h"

#include "models/common/text.h"
#include "models/desk/rule_edits.h"
#include "models/report/rules_table.h"
#include "views/common/export_menu.h"
#include "views/common/table_view.h"
#include "views/common/widgets.h"
#include "views/desk/rule_editor.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace tower {
namespace {

class RulesPage final : public QWidget {
public:
    explicit RulesPage(Session& session)
        : m_session(session), m_search(new QLineEdit), m_table(new TableView), m_editor(new RuleEditor(session)),
          m_filter(
              makeSegments(Text::tr("Confidence"), {Text::tr("All"), confidenceLabel(Confidence::Wiki),
                                                    confidenceLabel(Confidence::Community),
                                                    confidenceLabel(Confidence::Assumed), Text::tr("Yours")})) {
        m_search->setAccessibleName(Text::tr("Search"));
        m_search->setPlaceholderText(Text::tr("Search by id or name"));
        QToolButton* imports = makeToolButton("open", Text::tr("Import"));
        QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
        QBoxLayout* tools = makeRow(nullptr, 10);
        tools->addWidget(m_search, 1);
        for (QWidget* tool : std::initializer_list<QWidget*>{m_filter, imports, exports}) {
            tools->addWidget(tool);
        }
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {8, 2, 6, 8})->addWidget(m_table);
        QBoxLayout* body = makeRow(nullptr, 10);
        body->addWidget(panel, 64);
        body->addWidget(m_editor, 36);
        QBoxLayout* column = makeColumn(this, 10);
        column->addLayout(tools);
        column->addLayout(body, 1);

        connect(m_search, &QLineEdit::textChanged, this, &RulesPage::refresh);
        connect(m_filter, &QTabBar::currentChanged, this, &RulesPage::refresh);
        connect(&session, &Session::rulesChanged, this, &RulesPage::refresh);
        connect(m_table, &TableView::cellSelected, this, [this] { m_editor->showRule(selectedId()); });
        connect(imports, &QToolButton::clicked, this, [this] { importRules(this, m_session); });
        connect(exports->menu(), &QMenu::aboutToShow, this, [this, menu = exports->menu()] {
            menu->clear();
            menu->addAction(Text::tr("Your overrides as a rules file…"), this, [this] {
                saveAs(this, "rules.json", "JSON",
                       [this] { return overridesFile(*m_session.rules()).serialise(); });
            });
            menu->addSeparator();
            addTableExports(*menu, m_table->tableModel().shown(), m_session.numberFormat());
        });
        refresh();
    }

private:
    QString selectedId() const {
        const auto row = m_table->currentTableRow();
        return row ? dataText(m_table->tableModel().table().column("id").at(*row)) : QString();
    }

    void refresh() {
        const Table all = rulesTable(m_session.rules(), m_search->text().trimmed());
        const QString before = selectedId();
        const int filter = m_filter->currentIndex();
        std::vector<int> rows;
        int selected = 0;
        for (int row = 0; row < all.rowCount; ++row) {
            const QString id = dataText(all.column("id").at(row));
            const Provenance& origin = m_session.rules()->rule(id).provenance;
            if (filter == 0 ||
                (filter == m_filter->count() - 1 ? origin.overridden
                                                 : static_cast<int>(origin.confidence) == filter - 1)) {
                selected = id == before ? static_cast<int>(rows.size()) : selected;
                rows.push_back(row);
            }
        }
        QSignalBlocker quiet(m_table);
        m_table->setTable(all.picked(rows, {all.indexOf("id"), all.indexOf("confidence"), all.indexOf("value")}),
                          m_session.numberFormat());
        if (!rows.empty()) {
            m_table->selectCell(selected, 0);
        }
        quiet.unblock();
        m_editor->showRule(selectedId());
    }

    Session& m_session;
    QLineEdit* m_search;
    TableView* m_table;
    RuleEditor* m_editor;
    QTabBar* m_filter;
};

} // namespace

void importRules(QWidget* parent, Session& session) {
    const QString title = Text::tr("Import a rules file");
    const QString path =
        QFileDialog::getOpenFileName(parent, title, {}, Text::tr("Rules files (*.json);;All files (*)"));
    try {
        if (!path.isEmpty()) {
            session.editRules(title, Rulebook::withOverridesFrom(path));
        }
    } catch (const InputError& error) {
        showError(parent, Text::tr("The rules are unchanged"), error.message());
    }
}

RulesPane::RulesPane(Session& session)
    : Pane(Text::tr("Rules"), Text::tr("Every game figure, with its source. Change one, and every pane follows."),
           {{"rules", Text::tr("Rules"), [&session] { return new RulesPage(session); }}}) {}

} // namespace tower
