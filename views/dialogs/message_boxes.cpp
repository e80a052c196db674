#include "views/dialogs/message_boxes.h"

#include "models/common/text.h"
#include "views/dialogs/dialogs.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>

namespace tower {

bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& action) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QPushButton* accept = layOutDialog(dialog, {makeParagraph(question, Tone::Normal)}, action);
    QPushButton* cancel = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel);
    accept->setDefault(false);
    cancel->setDefault(true);
    cancel->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

QWidget* makeInfoMark(const QString& assumptions) {
    QToolButton* mark = makeToolButton("info", Text::tr("What we assumed"));
    mark->setToolButtonStyle(Qt::ToolButtonIconOnly);
    mark->setToolTip(mark->text());
    QObject::connect(mark, &QToolButton::clicked, mark, [mark, assumptions] {
        QMessageBox box(QMessageBox::NoIcon, mark->text(), assumptions, QMessageBox::Ok, mark);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    });
    return mark;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    QMessageBox box(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace tower
