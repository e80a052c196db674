#include "views/arcade/seed_dialog.h"

#include "models/common/random.h"
#include "models/common/text.h"
#include "models/formula/number_reader.h"
#include "views/dialogs/dialogs.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace tower::arcade {

std::optional<qint64> askForSeed(QWidget* parent, Seeds& seeds, qint64 seed, const QString& explanation,
                                 const QString& action) {
    QDialog dialog(parent);
    dialog.setWindowTitle(ArcadeText::tr("Seed"));
    auto* field = new QLineEdit(QString::number(seed));
    field->setAccessibleName(ArcadeText::tr("Seed"));
    field->selectAll();
    QToolButton* roll = makeToolButton("dice", ArcadeText::tr("Roll a new seed"));
    QToolButton* copy = makeToolButton("copy", ArcadeText::tr("Copy"));
    QObject::connect(roll, &QToolButton::clicked, field, [&] { field->setText(QString::number(seeds.fresh())); });
    QObject::connect(copy, &QToolButton::clicked, field,
                     [&] { QGuiApplication::clipboard()->setText(field->text()); });
    auto* parts = new QWidget;
    QBoxLayout* row = makeRow(parts, 4);
    row->addWidget(field, 1);
    row->addWidget(copy);
    row->addWidget(roll);
    layOutDialog(dialog, {makeParagraph(explanation, Tone::Normal), parts}, action, [&] {
        seed = readCount(field->text(), 0, largestSeed, NumberFormat(Notation::Short, QLocale()).decimalMark());
    });
    field->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(seed) : std::nullopt;
}

} // namespace tower::arcade
