#include "app/window/unsaved_work.h"

#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/state/data_folder.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace tower {
namespace {

bool saveElsewhere(QWidget* parent, const DataFolder& folder) {
    const QString chosen = QFileDialog::getExistingDirectory(parent, Text::tr("Save your changes elsewhere"));
    QString copy;
    if (chosen.isEmpty() ||
        !attempt([&] { copy = folder.saveUnsavedWorkIn(chosen); },
                 [&](const QString& cause) { showError(parent, Text::tr("Not saved"), cause); })) {
        return false;
    }
    QMessageBox box(QMessageBox::Information, Text::tr("Your changes are saved"),
                    Text::tr("They are in %1. To go on with them, copy those files into %2 before the next start.")
                        .arg(QDir::toNativeSeparators(copy), QDir::toNativeSeparators(folder.path())),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
    return true;
}

} // namespace

bool saveBeforeClosing(QWidget* parent, DataFolder& folder) {
    // After a save elsewhere that failed or was cancelled, the question comes again.
    while (true) {
        folder.saveNow();
        const QStringList reasons = folder.unsavedWork();
        if (reasons.isEmpty()) {
            return true;
        }
        QMessageBox box(QMessageBox::Warning, Text::tr("Unsaved changes"),
                        Text::tr("Some of your changes are not saved.") + "\n\n" + reasons.join(u'\n'),
                        QMessageBox::Cancel, parent);
        box.setTextFormat(Qt::PlainText);
        QPushButton* elsewhere = box.addButton(Text::tr("Save elsewhere…"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(Text::tr("Quit without saving"), QMessageBox::DestructiveRole);
        box.setDefaultButton(elsewhere);
        box.exec();
        if (box.clickedButton() != elsewhere) {
            return box.clickedButton() == discard;
        }
        if (saveElsewhere(parent, folder)) {
            return true;
        }
    }
}

} // namespace tower
