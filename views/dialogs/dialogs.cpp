#include "views/dialogs/dialogs.h"

#include "models/common/error.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace tower {

QPushButton* layOutDialog(QDialog& dialog, const QList<QWidget*>& widgets, const QString& action,
                          const std::function<void()>& apply) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = makePrimaryButton(action);
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    // Some desktops would give it an icon, which none of our buttons has.
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    QLabel* problem = makeParagraph({}, Tone::Error);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&dialog, problem, apply] {
        try {
            if (apply) {
                apply();
            }
            dialog.accept();
        } catch (const InputError& error) {
            problem->setText(error.message());
            problem->show();
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QBoxLayout* column = makeColumn(&dialog, 10, {14, 14, 14, 14});
    for (QWidget* widget : widgets + QList<QWidget*>{problem, buttons}) {
        column->addWidget(widget);
    }
    problem->hide();
    accept->setDefault(true);
    dialog.setMinimumWidth(420);
    return accept;
}

QWidget* makeCaptioned(const QString& caption, QWidget* field) {
    auto* both = new QWidget;
    field->setAccessibleName(caption);
    QBoxLayout* column = makeColumn(both, 2);
    column->addWidget(makeLabel(caption, Tone::Muted, 0.9));
    column->addWidget(field);
    return both;
}

} // namespace tower
