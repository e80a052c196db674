#include "views/wiki/correct_all_dialog.h"

#include "models/common/text.h"
#include "models/wiki/corrections.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"
#include "views/wiki/source_view.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tower::wiki {
namespace {

void addChange(QTextCursor& cursor, const QString& text, const Finding& finding) {
    // A sentence that may be misread is shown whole.
    const qsizetype reach = finding.isDoubtful ? 200 : 60;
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

void showChanges(QPlainTextEdit& view, const QString& text, std::span<const Finding> findings) {
    view.clear();
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    for (const Finding& finding : findings) {
        addChange(cursor, text, finding);
    }
    cursor.endEditBlock();
    view.moveCursor(QTextCursor::Start);
}

} // namespace

std::vector<Finding> chooseCorrections(QWidget* parent, const Rulebook& book, const QString& text,
                                       const PageCheck& check) {
    QDialog dialog(parent);
    auto* changes = new QPlainTextEdit;
    changes->setReadOnly(true);
    changes->setAccessibleName(Text::tr("What changes"));
    const auto doubtful = static_cast<int>(correctable(check, Corrections::All).size() - correctable(check).size());
    auto* alsoDoubtful = new QCheckBox(Text::tr("Also %n figure(s) that we may have misread", nullptr, doubtful));
    auto* summaryField = new QLineEdit;
    summaryField->setAccessibleName(Text::tr("Edit summary"));
    auto* copy = new QPushButton(Text::tr("Copy"));
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked,
                     [summaryField] { QGuiApplication::clipboard()->setText(summaryField->text()); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    std::vector<Finding> findings;
    const auto show = [&] {
        findings = correctable(check, alsoDoubtful->isChecked() ? Corrections::All : Corrections::Sure);
        dialog.setWindowTitle(Text::tr("Correct %n figure(s)", nullptr, static_cast<int>(findings.size())));
        accept->setText(dialog.windowTitle());
        accept->setEnabled(!findings.empty());
        showChanges(*changes, text, findings);
        summaryField->setText(findings.empty() ? QString() : editSummary(book, text, findings));
        summaryField->setCursorPosition(0);
    };
    show();
    QObject::connect(alsoDoubtful, &QCheckBox::toggled, &dialog, show);

    QBoxLayout* summaryRow = makeRow(nullptr, 8);
    summaryRow->addWidget(makeLabel(Text::tr("Edit summary"), Tone::Muted, 0.9));
    summaryRow->addWidget(summaryField, 1);
    summaryRow->addWidget(copy);
    QBoxLayout* column = makeColumn(&dialog, 10, {14, 14, 14, 14});
    column->addWidget(makeParagraph(
        Text::tr("The game gets patched, so the page may be newer than our rules. Look through the changes first."),
        Tone::Normal));
    column->addWidget(changes, 1);
    column->addWidget(alsoDoubtful);
    alsoDoubtful->setVisible(doubtful > 0);
    column->addLayout(summaryRow);
    column->addWidget(buttons);
    dialog.resize(680, 380);
    return dialog.exec() == QDialog::Accepted ? findings : std::vector<Finding>();
}

} // namespace tower::wiki
