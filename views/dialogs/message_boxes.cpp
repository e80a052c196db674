#include "views/dialogs/message_boxes.h"

#include "models/common/text.h"
#include "views/dialogs/dialogs.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QDialogButtonBox>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>

#include <limits>

namespace tower {

namespace {

/// Returns whether the dialog was accepted. Qt would give it the height that its text needs at a far smaller width.
bool runFitted(QDialog& dialog) {
    const int width = std::max(dialog.minimumWidth(), dialog.layout()->totalMinimumSize().width());
    dialog.resize(width, dialog.layout()->totalHeightForWidth(width));
    return dialog.exec() == QDialog::Accepted;
}

void showNotice(QWidget* parent, const QString& title, const QString& message, Tone tone) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QLabel* words = makeParagraph(message, Tone::Normal);
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layOutDialog(dialog, {makeParagraph(title, tone, 1.2), words}, Text::tr("Close"));
    dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel)->hide();
    runFitted(dialog);
}

} // namespace

bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& action) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    QPushButton* accept = layOutDialog(dialog, {makeParagraph(question, Tone::Normal)}, action);
    QPushButton* cancel = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel);
    accept->setDefault(false);
    cancel->setDefault(true);
    cancel->setFocus();
    return runFitted(dialog);
}

std::optional<int> choose(QWidget* parent, const QString& title, const QString& question,
                          const QStringList& actions) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    int chosen = 0;
    layOutDialog(dialog, {makeParagraph(question, Tone::Normal)}, actions.first())->setFocus();
    for (int index = 1; index < actions.size(); ++index) {
        const QPushButton* button =
            dialog.findChild<QDialogButtonBox*>()->addButton(actions[index], QDialogButtonBox::ActionRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&dialog, &chosen, index] {
            chosen = index;
            dialog.accept();
        });
    }
    return runFitted(dialog) ? std::optional(chosen) : std::nullopt;
}

bool askText(QWidget* parent, const QString& title, const QString& question, const QString& suggested,
             const QString& action, const std::function<void(const QString&)>& apply) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* field = new QLineEdit;
    // A share code can be longer than the default limit, which would cut it off in silence.
    field->setMaxLength(std::numeric_limits<int>::max());
    field->setText(suggested);
    field->setAccessibleName(question);
    field->selectAll();
    layOutDialog(dialog, {makeParagraph(question, Tone::Normal), field}, action, [&] { apply(field->text()); });
    return runFitted(dialog);
}

QWidget* makeInfoMark(const QString& assumptions) {
    QToolButton* mark = makeToolButton("info", Text::tr("What we assumed"));
    mark->setToolButtonStyle(Qt::ToolButtonIconOnly);
    mark->setToolTip(mark->text());
    QObject::connect(mark, &QToolButton::clicked, mark,
                     [mark, assumptions] { showMessage(mark, mark->text(), assumptions); });
    return mark;
}

void showMessage(QWidget* parent, const QString& title, const QString& message) {
    showNotice(parent, title, message, Tone::Accent);
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    showNotice(parent, title, message, Tone::Error);
}

} // namespace tower
