#include "views/dialogs/dialogs.h"

#include "models/common/error.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <algorithm>

namespace tower {

QPushButton* layOutQuestion(QDialog& dialog, const QList<QWidget*>& widgets, const QString& action,
                            const std::function<void()>& apply) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(action, QDialogButtonBox::AcceptRole);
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

QLineEdit* makeSearchFor(QListWidget& list, const QString& placeholder) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(placeholder);
    search->setAccessibleName(placeholder);
    setSkin(list, Skin::Editor);
    QObject::connect(search, &QLineEdit::textChanged, &list, [&list](const QString& typed) {
        const QStringList words = typed.split(u' ', Qt::SkipEmptyParts);
        QListWidgetItem* first = nullptr;
        for (int row = 0; row < list.count(); ++row) {
            QListWidgetItem* item = list.item(row);
            item->setHidden(!std::ranges::all_of(
                words, [&](const QString& word) { return item->text().contains(word, Qt::CaseInsensitive); }));
            first = first || item->isHidden() ? first : item;
        }
        if (!list.currentItem() || list.currentItem()->isHidden()) {
            list.setCurrentItem(first);
        }
    });
    return search;
}

} // namespace tower
