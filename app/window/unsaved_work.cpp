#include "app/window/unsaved_work.h"

#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/state/data_folder.h"

#include <QFileDialog>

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
    showMessage(parent, Text::tr("Your changes are saved"),
                Text::tr("They are in %1. To go on with them, copy those files into %2 before the next start.")
                    .arg(QDir::toNativeSeparators(copy), QDir::toNativeSeparators(folder.path())));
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
        const std::optional<int> chosen =
            choose(parent, Text::tr("Unsaved changes"),
                   Text::tr("Some of your changes are not saved.") + "\n\n" + reasons.join(u'\n'),
                   {Text::tr("Save elsewhere…"), Text::tr("Quit without saving")});
        if (chosen != 0) {
            return chosen.has_value();
        }
        if (saveElsewhere(parent, folder)) {
            return true;
        }
    }
}

} // namespace tower
