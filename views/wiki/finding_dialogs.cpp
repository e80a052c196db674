#include "views/wiki/finding_dialogs.h"

#include "models/common/text.h"
#include "models/wiki/judging/subjects.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMap>

namespace tower {
namespace {

/// Lays the widgets out over Cancel and the one button that accepts, which it returns.
QPushButton* layOutQuestion(QDialog& dialog, const QList<QWidget*>& widgets, const QString& action) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(action, QDialogButtonBox::AcceptRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QBoxLayout* column = makeColumn(&dialog, 10, {14, 14, 14, 14});
    for (QWidget* widget : widgets + QList<QWidget*>{buttons}) {
        column->addWidget(widget);
    }
    accept->setDefault(true);
    return accept;
}

/// Leaves the rows that have every word, and keeps one of them chosen.
void narrowTo(QListWidget& list, const QString& typed) {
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
}

} // namespace

std::optional<QString> askWhichFact(QWidget* parent, const RulebookPtr& book, const Finding& finding) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Check as"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(Text::tr("Search the rules"));
    search->setAccessibleName(search->placeholderText());
    auto* list = new QListWidget;
    list->setObjectName("editor");
    list->setAccessibleName(Text::tr("Rules"));
    QMap<QString, QString> facts;
    for (const Fact& fact : compiled<Vocabulary>(book)->facts) {
        if (const QString subject = subjectOf(fact.target); !facts.contains(subject) || fact.id == finding.fact) {
            facts.insert(subject, fact.id);
        }
    }
    list->addItems(facts.keys());
    const QStringList ids = facts.values();
    list->setCurrentRow(static_cast<int>(ids.indexOf(finding.fact)));
    QPushButton* accept = layOutQuestion(
        dialog,
        {makeParagraph(
             Text::tr("What is %1 on line %2? In a table, your choice holds for the column. It is remembered.")
                 .arg(finding.found, QString::number(finding.line)),
             Tone::Normal),
         search, list},
        Text::tr("Check"));
    accept->setEnabled(list->currentItem() != nullptr);
    QObject::connect(list, &QListWidget::currentRowChanged, accept,
                     [accept](int row) { accept->setEnabled(row >= 0); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(search, &QLineEdit::textChanged, list,
                     [list](const QString& typed) { narrowTo(*list, typed); });
    dialog.resize(480, 440);
    return dialog.exec() == QDialog::Accepted ? std::optional(ids.at(list->currentRow())) : std::nullopt;
}

std::optional<QString> askForSource(QWidget* parent, const Finding& finding, const QString& offered) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Adopt the page's figure"));
    auto* source = new QLineEdit(offered);
    source->setAccessibleName(Text::tr("Source or game version"));
    source->setPlaceholderText(Text::tr("Such as: seen in version 0.50"));
    layOutQuestion(
        dialog,
        {makeParagraph(
             Text::tr("Every table and plan will then use %1 for: %2.").arg(finding.found, finding.subject),
             Tone::Normal),
         makeLabel(source->accessibleName(), Tone::Muted, 0.9), source},
        Text::tr("Adopt"));
    dialog.setMinimumWidth(420);
    return dialog.exec() == QDialog::Accepted ? std::optional(source->text()) : std::nullopt;
}

} // namespace tower
