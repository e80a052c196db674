#include "views/wiki/correct_all_dialog.h"

#include "models/common/text.h"
#include "views/common/widgets.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tower {
namespace {

void addChange(QTextCursor& cursor, const QString& text, const Finding& finding) {
    constexpr qsizetype reach = 60;
    const Span span = finding.correction->span;
    const qsizetype start = std::max(qsizetype(0), span.start - reach);
    QTextCharFormat removed;
    removed.setFontStrikeOut(true);
    removed.setForeground(statusColor(Status::Differs));
    QTextCharFormat added;
    added.setFontWeight(QFont::Bold);
    added.setForeground(statusColor(Status::Agrees));
    cursor.insertText(
        Text::tr("Line %1: %2")
            .arg(QString::number(finding.line), text.mid(start, span.start - start).section(u'\n', -1)),
        {});
    cursor.insertText(text.mid(span.start, span.length), removed);
    cursor.insertText(u' ' + finding.correction->text, added);
    cursor.insertText(text.mid(span.start + span.length, reach).section(u'\n', 0, 0) + u'\n', {});
}

} // namespace

bool confirmCorrections(QWidget* parent, const QString& text, std::span<const Finding> findings,
                        const QString& summary) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Correct %n figure(s)", nullptr, static_cast<int>(findings.size())));
    auto* changes = new QPlainTextEdit;
    changes->setReadOnly(true);
    changes->setAccessibleName(Text::tr("What changes"));
    QTextCursor cursor(changes->document());
    cursor.beginEditBlock();
    for (const Finding& finding : findings) {
        addChange(cursor, text, finding);
    }
    cursor.endEditBlock();
    changes->moveCursor(QTextCursor::Start);
    auto* summaryField = new QLineEdit(summary);
    summaryField->setAccessibleName(Text::tr("Edit summary"));
    summaryField->setCursorPosition(0);
    auto* copy = new QPushButton(Text::tr("Copy"));
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked,
                     [summaryField] { QGuiApplication::clipboard()->setText(summaryField->text()); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(dialog.windowTitle(), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    QBoxLayout* summaryRow = makeRow(nullptr, 8);
    summaryRow->addWidget(makeLabel(Text::tr("Edit summary"), Tone::Muted, 0.9));
    summaryRow->addWidget(summaryField, 1);
    summaryRow->addWidget(copy);
    QBoxLayout* column = makeColumn(&dialog, 10, {14, 14, 14, 14});
    column->addWidget(makeParagraph(
        Text::tr("The game gets patched, so the page may be newer than our rules. Look through the changes first."),
        Tone::Normal));
    column->addWidget(changes, 1);
    column->addLayout(summaryRow);
    column->addWidget(buttons);
    dialog.resize(680, 380);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace tower
