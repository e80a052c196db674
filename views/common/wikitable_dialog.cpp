#include "views/common/wikitable_dialog.h"

#include "models/common/text.h"
#include "models/report/wikitable.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace tower {
namespace {

class WikitableDialog final : public QDialog {
public:
    WikitableDialog(QWidget* parent, Table table, Notation notation)
        : QDialog(parent), m_table(std::move(table)), m_notation(notation) {
        setWindowTitle(Text::tr("Export as a wikitable"));
        m_preview->setObjectName("editor");
        m_preview->setAccessibleName(Text::tr("Wikitext"));
        m_preview->setReadOnly(true);
        m_preview->setTabChangesFocus(true);
        m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
        QBoxLayout* body = makeRow(nullptr, 14);
        body->addLayout(buildOptions());
        body->addWidget(m_preview, 1);
        QBoxLayout* column = makeColumn(this, 12, {16, 16, 16, 14});
        column->addLayout(body, 1);
        column->addLayout(buildButtons());
        resize(820, 500);
        refresh();
    }

private:
    QLayout* buildOptions() {
        m_step->setRange(1, std::max(1, m_table.rowCount));
        m_step->setAccessibleName(Text::tr("Every nth row"));
        m_columns->setObjectName("editor");
        m_columns->setAccessibleName(Text::tr("Columns"));
        for (const Column& column : m_table.columns) {
            (new QListWidgetItem(column.title, m_columns))->setCheckState(Qt::Checked);
        }
        QBoxLayout* step = makeRow(nullptr, 8);
        step->addWidget(makeLabel(m_step->accessibleName()));
        step->addWidget(m_step, 1);
        QBoxLayout* options = makeColumn(nullptr, 8);
        options->addWidget(makeLabel(m_columns->accessibleName(), Tone::Muted, 0.9));
        options->addWidget(m_columns, 1);
        options->addLayout(step);
        for (QCheckBox* box : {m_changes, m_sortable, m_collapsed}) {
            options->addWidget(box);
            connect(box, &QCheckBox::toggled, this, &WikitableDialog::refresh);
        }
        connect(m_step, &QSpinBox::valueChanged, this, &WikitableDialog::refresh);
        connect(m_columns, &QListWidget::itemChanged, this, &WikitableDialog::refresh);
        return options;
    }

    QLayout* buildButtons() {
        auto* cancel = new QPushButton(Text::tr("Cancel"));
        auto* save = new QPushButton(Text::tr("Save…"));
        QPushButton* copy = makePrimaryButton(Text::tr("Copy"));
        QBoxLayout* buttons = makeRow(nullptr, 8);
        buttons->addWidget(m_count, 1);
        for (QPushButton* button : {cancel, save, copy}) {
            buttons->addWidget(button);
            button->setAutoDefault(false);
        }
        copy->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(save, &QPushButton::clicked, this, [this] {
            if (saveAs(this, m_table.name + ".wiki", Text::tr("wikitext"), [this] { return m_text.toUtf8(); })) {
                accept();
            }
        });
        connect(copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setText(m_text);
            accept();
        });
        return buttons;
    }

    void refresh() {
        std::vector<int> columns;
        for (int index = 0; index < m_columns->count(); ++index) {
            if (m_columns->item(index)->checkState() == Qt::Checked) {
                columns.push_back(index);
            }
        }
        const Table part =
            m_table.picked(m_table.allRows(), columns).thinned(m_step->value(), m_changes->isChecked());
        m_text = writeWikitable(part, m_notation, {m_sortable->isChecked(), m_collapsed->isChecked()});
        m_preview->setPlainText(m_text);
        m_count->setText(Text::tr("%n row(s)", nullptr, part.rowCount));
    }

    Table m_table;
    Notation m_notation;
    QString m_text;
    QListWidget* m_columns = new QListWidget;
    QSpinBox* m_step = new QSpinBox;
    QCheckBox* m_changes = new QCheckBox(Text::tr("Only rows where something changes"));
    QCheckBox* m_sortable = new QCheckBox(Text::tr("Sortable"));
    QCheckBox* m_collapsed = new QCheckBox(Text::tr("Collapsed"));
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    QLabel* m_count = makeLabel({}, Tone::Muted);
};

} // namespace

void showWikitableDialog(QWidget* parent, const Table& table, Notation notation) {
    WikitableDialog(parent, table, notation).exec();
}

} // namespace tower
