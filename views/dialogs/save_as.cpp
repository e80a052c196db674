#include "views/dialogs/save_as.h"

#include "models/common/attempt.h"
#include "models/common/error.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "views/dialogs/message_boxes.h"

#include <QBuffer>
#include <QFileDialog>

namespace tower {

bool saveAs(QWidget* parent, const QString& suggestedName, const QString& kind,
            const std::function<QByteArray()>& contents) {
    const QString suffix = QFileInfo(suggestedName).suffix();
    QFileDialog dialog(parent, Text::tr("Export as %1").arg(kind), {}, QString("%1 (*.%2)").arg(kind, suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QString path = dialog.selectedFiles().first();
    return attempt([&] { within(QDir::toNativeSeparators(path), [&] { exportFile(path, contents()); }); },
                   [&](const QString& cause) { showError(parent, Text::tr("Not exported"), cause); });
}

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace tower
