#include "views/style/widgets.h"

#include "models/common/attempt.h"
#include "models/common/error.h"
#include "models/common/text.h"
#include "models/common/text_file.h"
#include "views/layout/side_by_side.h"
#include "views/style/theme.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>

namespace tower {
namespace {

QBoxLayout* makeBox(QBoxLayout::Direction direction, QWidget* owner, int spacing, const QMargins& margins) {
    auto* layout = new QBoxLayout(direction, owner);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

QPushButton* makeStressedButton(const QString& text, Skin skin) {
    auto* button = new QPushButton(text);
    button->setFont(scaledFont(1, QFont::Medium));
    setSkin(*button, skin);
    return button;
}

} // namespace

QLabel* makeLabel(const QString& text, Tone tone, qreal scale, QFont::Weight weight) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setFont(scaledFont(scale, weight));
    setTone(*label, tone);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone, qreal scale) {
    QLabel* label = makeLabel(text, tone, scale);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QToolButton* makeToolButton(const QString& icon, const QString& text) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

QToolButton* makeMenuButton(const QString& icon, const QString& text) {
    QToolButton* button = makeToolButton(icon, text);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QPushButton* makePrimaryButton(const QString& text) {
    return makeStressedButton(text, Skin::Primary);
}

QPushButton* makeActionButton(const QString& text) {
    return makeStressedButton(text, Skin::Action);
}

QPushButton* makeSwitch(const QString& text) {
    auto* button = new QPushButton(text);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QTabBar* makeTabs(const QString& accessibleName) {
    auto* tabs = new QTabBar;
    tabs->setAccessibleName(accessibleName);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    return tabs;
}

QTabBar* makeSegments(const QString& accessibleName, const QStringList& choices) {
    QTabBar* segments = makeTabs(accessibleName);
    setSkin(*segments, Skin::Segments);
    for (const QString& choice : choices) {
        segments->addTab(choice);
    }
    return segments;
}

QFrame* makePanel() {
    auto* panel = new QFrame;
    setSkin(*panel, Skin::Panel);
    return panel;
}

QBoxLayout* makeColumn(QWidget* owner, int spacing, const QMargins& margins) {
    return makeBox(QBoxLayout::TopToBottom, owner, spacing, margins);
}

QBoxLayout* makeRow(QWidget* owner, int spacing, const QMargins& margins) {
    return makeBox(QBoxLayout::LeftToRight, owner, spacing, margins);
}

void layOutGame(QWidget* page, QWidget* game, QWidget* controls, QWidget* below) {
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 8);
    column->addWidget(controls);
    if (below) {
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {8, 2, 6, 8})->addWidget(below);
        column->addWidget(panel, 1);
    }
    makeColumn(page, 0)->addWidget(new SideBySide(game, side, {52, 22}));
}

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

bool confirm(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void showError(QWidget* parent, const QString& title, const QString& message) {
    QMessageBox box(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace tower
