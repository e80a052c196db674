#include "views/report/wikitable_dialog.h"

#include "models/common/text.h"
#include "models/publish/calls.h"
#include "models/report/export_choice.h"
#include "models/report/wikitable.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace tower {
namespace {

class WikitableDialog final : public QDialog {
public:
    WikitableDialog(QWidget* parent, Table table, Notation notation, RulebookPtr book)
        : QDialog(parent), m_table(withOverridesNoted(std::move(table))), m_book(std::move(book)) {
        m_notation->addItems(notationLabels());
        m_notation->setCurrentIndex(static_cast<int>(notation));
        setWindowTitle(Text::tr("Export as a wikitable"));
        setSkin(*m_preview, Skin::Editor);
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
        resize(860, 620);
        refresh();
    }

private:
    QLayout* buildOptions() {
        for (QSpinBox* row : {m_first, m_last, m_step}) {
            row->setRange(1, std::max(1, m_table.rowCount));
        }
        m_last->setValue(m_last->maximum());
        m_decimals->setRange(-1, mostExportDecimals);
        m_decimals->setSpecialValueText(Text::tr("as shown"));
        m_decimals->setValue(-1);
        // If a table has personal columns, any figures in its caption are the player's own, so the title is used.
        const bool isPersonal = std::ranges::any_of(m_table.columns, &Column::isPersonal) &&
                                std::ranges::any_of(m_table.caption, [](QChar letter) { return letter.isDigit(); });
        m_caption->setText(m_table.caption.isEmpty() || isPersonal ? m_table.title : m_table.caption);
        setSkin(*m_columns, Skin::Editor);
        m_columns->setAccessibleName(Text::tr("Columns"));
        for (const Column& column : m_table.columns) {
            auto* item = new QListWidgetItem(column.title, m_columns);
            item->setCheckState(column.isPersonal ? Qt::Unchecked : Qt::Checked);
            item->setToolTip(column.isPersonal
                                 ? Text::tr("This follows from your own figures, so it is left out at first")
                                 : QString());
        }
        m_cells->addItems(
            {Text::tr("Plain numbers"), Text::tr("Calls to a Lua module"), Text::tr("Calls to a template")});
        m_cells->setToolTip(Text::tr(
            "With calls, the wiki works the figures out. Export the module or template in the Rules pane."));
        m_cells->setEnabled(m_book != nullptr);
        auto* fields = new QFormLayout;
        for (const auto& [name, field] :
             std::initializer_list<std::pair<QString, QWidget*>>{{Text::tr("Caption"), m_caption},
                                                                 {Text::tr("First row"), m_first},
                                                                 {Text::tr("Last row"), m_last},
                                                                 {Text::tr("Every nth row"), m_step},
                                                                 {Text::tr("Notation"), m_notation},
                                                                 {Text::tr("Decimals"), m_decimals},
                                                                 {Text::tr("Cells"), m_cells},
                                                                 {Text::tr("Page to call"), m_pageName}}) {
            field->setAccessibleName(name);
            fields->addRow(makeLabel(name), field);
        }
        QBoxLayout* options = makeColumn(nullptr, 8);
        options->addWidget(makeLabel(m_columns->accessibleName(), Tone::Muted, 0.9));
        options->addWidget(m_columns, 1);
        options->addLayout(fields);

        for (QCheckBox* box : {m_changes, m_sortable, m_collapsed}) {
            options->addWidget(box);
            connect(box, &QCheckBox::toggled, this, &WikitableDialog::refresh);
        }
        for (QSpinBox* box : {m_first, m_last, m_step, m_decimals}) {
            connect(box, &QSpinBox::valueChanged, this, &WikitableDialog::refresh);
        }
        for (QComboBox* box : {m_notation, m_cells}) {
            connect(box, &QComboBox::currentIndexChanged, this, &WikitableDialog::refresh);
        }
        for (QLineEdit* field : {m_caption, m_pageName}) {
            connect(field, &QLineEdit::textChanged, this, &WikitableDialog::refresh);
        }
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

    std::optional<int> decimals() const {
        return m_decimals->value() < 0 ? std::nullopt : std::optional(m_decimals->value());
    }

    /// Throws InputError for a name that no page can have.
    WikitableStyle chosenStyle() const {
        WikitableStyle chosen{m_sortable->isChecked(), m_collapsed->isChecked()};
        if (m_cells->currentIndex() > 0) {
            const publish::WikiPage page{static_cast<publish::Target>(m_cells->currentIndex() - 1),
                                         publish::pageNameFrom(m_pageName->text())};
            chosen.ownCells = publish::cellsAsCalls(m_book, page, decimals());
        }
        return chosen;
    }

    void refresh() {
        std::vector<int> columns;
        for (int index = 0; index < m_columns->count(); ++index) {
            if (m_columns->item(index)->checkState() == Qt::Checked) {
                columns.push_back(index);
            }
        }
        const Table part =
            ExportChoice{
                m_first->value() - 1, m_last->value() - 1, m_step->value(), m_changes->isChecked(), columns,
                m_caption->text(),    decimals()}
                .appliedTo(m_table);

        const auto notation = static_cast<Notation>(m_notation->currentIndex());
        m_pageName->setEnabled(m_cells->currentIndex() > 0);
        try {
            m_text = writeWikitable(part, notation, chosenStyle());
        } catch (const InputError& error) {
            m_count->setText(error.message());
            return;
        }
        m_preview->setPlainText(m_text);
        const NumberFormat format(notation, QLocale());
        m_count->setText(
            Text::tr("%n row(s)", nullptr, part.rowCount) +
            (part.rowCount < 2 || part.columns.empty()
                 ? QString()
                 : QString(" · %1 … %2")
                       .arg(part.rowName(0, format), part.shown(part.keyColumn().key, part.rowCount - 1, format))));
    }

    Table m_table;
    RulebookPtr m_book;
    QString m_text;
    QListWidget* m_columns = new QListWidget;
    QLineEdit* m_caption = new QLineEdit;
    QSpinBox* m_first = new QSpinBox;
    QSpinBox* m_last = new QSpinBox;
    QSpinBox* m_step = new QSpinBox;
    QComboBox* m_notation = new QComboBox;
    QSpinBox* m_decimals = new QSpinBox;
    QComboBox* m_cells = new QComboBox;
    QLineEdit* m_pageName = new QLineEdit(publish::defaultPageName.toString());
    QCheckBox* m_changes = new QCheckBox(Text::tr("Only rows where something changes"));
    QCheckBox* m_sortable = new QCheckBox(Text::tr("Sortable"));
    QCheckBox* m_collapsed = new QCheckBox(Text::tr("Collapsed"));
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    QLabel* m_count = makeParagraph();
};

} // namespace

void showWikitableDialog(QWidget* parent, const Table& table, Notation notation, const RulebookPtr& book) {
    WikitableDialog(parent, table, notation, book).exec();
}

} // namespace tower
