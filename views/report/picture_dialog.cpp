#include "views/report/picture_dialog.h"

#include "models/common/text.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/save_as.h"
#include "views/style/labels.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace tower {
namespace {

class PictureDialog final : public QDialog {
public:
    PictureDialog(QWidget* parent, ChartPicture picture, const QString& fileStem)
        : QDialog(parent), m_picture(std::move(picture)) {
        setWindowTitle(Text::tr("Chart as a picture"));
        m_title->setText(m_picture.title);
        m_size->addItem(Text::tr("Small, for a chat (1200 × 720 pixels)"), QSize(600, 360));
        m_size->addItem(Text::tr("Medium, for a wiki (1600 × 900 pixels)"), QSize(800, 450));
        m_size->addItem(Text::tr("Large (2560 × 1440 pixels)"), QSize(1280, 720));
        m_size->setCurrentIndex(m_size->findData(m_picture.size));
        m_preview->setAlignment(Qt::AlignCenter);
        m_preview->setAccessibleName(Text::tr("Preview"));
        layOutDialog(*this,
                     {m_preview, makeCaptioned(Text::tr("Title"), m_title), makeCaptioned(Text::tr("Size"), m_size),
                      m_personal},
                     Text::tr("Copy"), [this] { QGuiApplication::clipboard()->setImage(m_picture.toImage()); });
        addSaveButton(fileStem, "PNG", [this] { return pngOf(m_picture.toImage()); });
        addSaveButton(fileStem, "SVG", [this] { return m_picture.toSvg(); });
        connect(m_title, &QLineEdit::textChanged, this, &PictureDialog::refresh);
        connect(m_size, &QComboBox::currentIndexChanged, this, &PictureDialog::refresh);
        connect(m_personal, &QCheckBox::toggled, this, &PictureDialog::refresh);
        refresh();
    }

private:
    void addSaveButton(const QString& fileStem, const QString& kind, const std::function<QByteArray()>& contents) {
        const QPushButton* button =
            findChild<QDialogButtonBox*>()->addButton(Text::tr("Save %1…").arg(kind), QDialogButtonBox::ActionRole);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (saveAs(this, fileStem + u'.' + kind.toLower(), kind, contents)) {
                accept();
            }
        });
    }

    void refresh() {
        constexpr QSize previewSize(440, 250);
        m_picture.title = m_title->text();
        m_picture.size = m_size->currentData().toSize();
        m_picture.showsPersonal = m_personal->isChecked();
        QImage preview = m_picture.toImage().scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio,
                                                    Qt::SmoothTransformation);
        preview.setDevicePixelRatio(devicePixelRatioF());
        m_preview->setPixmap(QPixmap::fromImage(preview));
        m_preview->setMinimumSize(previewSize);
    }

    ChartPicture m_picture;
    QLabel* m_preview = makeLabel();
    QLineEdit* m_title = new QLineEdit;
    QComboBox* m_size = new QComboBox;
    QCheckBox* m_personal = new QCheckBox(Text::tr("Show my own marks, such as my tokens"));
};

} // namespace

void showPictureDialog(QWidget* parent, const ChartPicture& picture, const QString& fileStem) {
    PictureDialog(parent, picture, fileStem).exec();
}

} // namespace tower
