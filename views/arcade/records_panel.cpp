#include "views/arcade/records_panel.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/report/table_view.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tower::arcade {

RecordsPanel::RecordsPanel(const std::function<void(int row)>& playAgain)
    : m_headline(makeParagraph({}, Tone::Normal, 1.25)), m_table(new TableView),
      m_play(makePrimaryButton(ArcadeText::tr("Play this seed again"))),
      m_copy(new QPushButton(ArcadeText::tr("Copy the seed"))) {
    setSkin(*this, Skin::Panel);
    auto* buttons = new FlowLayout(8, 6);
    buttons->addWidget(m_play);
    buttons->addWidget(m_copy);
    QBoxLayout* column = makeColumn(this, 8, {14, 12, 10, 12});
    column->addWidget(m_headline);
    column->addWidget(m_table, 1);
    column->addLayout(buttons);
    connect(m_play, &QPushButton::clicked, this,
            [this, playAgain] { playAgain(m_table->currentTableRow().value_or(0)); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            dataText(m_table->tableModel().table().column("seed").at(m_table->currentTableRow().value_or(0))));
    });
}

void RecordsPanel::present(const QString& headline, Table table, const NumberFormat& format) {
    const bool hasRows = table.rowCount > 0;
    m_headline->setText(headline);
    m_play->setEnabled(hasRows);
    m_copy->setEnabled(hasRows);
    m_table->setTable(std::move(table), format);
    if (hasRows) {
        m_table->selectCell(0, 0);
    }
}

} // namespace tower::arcade
