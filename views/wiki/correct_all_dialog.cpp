#include "views/wiki/correct_all_dialog.h"

#include "models/common/text.h"
#include "models/report/table.h"
#include "models/wiki/correct/corrections.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tower::wiki {
namespace {

/// The change in words. One that is not ticked at first also has the question that the user must answer.
QString describeChange(const Finding& finding) {
    QStringList lines{WikiPaneText::tr("Line %1: %2 becomes %3 (%4)")
                          .arg(QString::number(finding.line), finding.found, finding.expected, finding.subject)};
    if (finding.status == Status::Doubtful) {
        lines += finding.remark + u' ' + finding.reason;
    } else if (!finding.isCorrectedByDefault) {
        lines += WikiPaneText::tr("This changes more than one number. Should it be replaced as a whole?");
    }
    return lines.join(u'\n');
}

QListWidget* makeChangeList(std::span<const Finding> findings) {
    auto* list = new QListWidget;
    list->setAccessibleName(WikiPaneText::tr("What changes"));
    setSkin(*list, Skin::Editor);
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setResizeMode(QListView::Adjust);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Finding& finding : findings) {
        auto* item = new QListWidgetItem(describeChange(finding), list);
        item->setCheckState(finding.isCorrectedByDefault ? Qt::Checked : Qt::Unchecked);
    }
    return list;
}

std::vector<Finding> tickedFindings(const QListWidget& list, const std::vector<Finding>& findings) {
    std::vector<Finding> ticked;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked) {
            ticked.push_back(rowOf(findings, row));
        }
    }
    return ticked;
}

/// Shows the change within its line of the source.
void showInItsLine(QPlainTextEdit& view, const QString& text, const Finding& finding) {
    // This many letters on each side hold most sentences whole.
    constexpr qsizetype reach = 200;
    view.clear();
    QTextCursor cursor(view.document());
    const Span span = finding.correction->span;
    const qsizetype start = std::max(qsizetype(0), span.start - reach);
    QTextCharFormat removed;
    removed.setFontStrikeOut(true);
    removed.setForeground(statusColor(Status::Differs));
    QTextCharFormat added;
    added.setFontWeight(QFont::Bold);
    added.setForeground(statusColor(Status::Agrees));
    cursor.insertText(
        WikiPaneText::tr("Line %1: %2")
            .arg(QString::number(finding.line), text.mid(start, span.start - start).section(u'\n', -1)),
        {});
    cursor.insertText(text.mid(span.start, span.length), removed);
    cursor.insertText(u' ' + finding.correction->text, added);
    cursor.insertText(text.mid(span.start + span.length, reach).section(u'\n', 0, 0), {});
    view.moveCursor(QTextCursor::Start);
}

} // namespace

std::vector<Finding> chooseCorrections(QWidget* parent, const Rulebook& book, const QString& text,
                                       const PageCheck& check) {
    QDialog dialog(parent);
    dialog.setWindowTitle(WikiPaneText::tr("Correct all"));
    const std::vector<Finding> findings = correctable(check, Corrections::All);
    QListWidget* changes = makeChangeList(findings);
    auto* preview = new QPlainTextEdit;
    preview->setReadOnly(true);
    preview->setTabChangesFocus(true);
    preview->setAccessibleName(WikiPaneText::tr("The selected change in its line"));
    preview->setFixedHeight(4 * preview->fontMetrics().lineSpacing());
    QObject::connect(changes, &QListWidget::currentRowChanged, preview, [&](int row) {
        if (row >= 0) {
            showInItsLine(*preview, text, rowOf(findings, row));
        }
    });
    changes->setCurrentRow(0);
    auto* summaryField = new QLineEdit;
    summaryField->setAccessibleName(WikiPaneText::tr("Edit summary"));
    auto* copy = new QPushButton(WikiPaneText::tr("Copy"));
    copy->setAutoDefault(false);
    QObject::connect(copy, &QPushButton::clicked,
                     [summaryField] { QGuiApplication::clipboard()->setText(summaryField->text()); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    const auto followTicks = [&] {
        const std::vector<Finding> ticked = tickedFindings(*changes, findings);
        accept->setText(WikiPaneText::tr("Correct %n figure(s)", nullptr, static_cast<int>(ticked.size())));
        accept->setEnabled(!ticked.empty());
        copy->setEnabled(!ticked.empty());
        summaryField->setText(ticked.empty() ? QString() : editSummary(book, ticked));
        summaryField->setCursorPosition(0);
    };
    followTicks();
    QObject::connect(changes, &QListWidget::itemChanged, &dialog, followTicks);

    QBoxLayout* summaryRow = makeRow(nullptr, 8);
    summaryRow->addWidget(makeLabel(WikiPaneText::tr("Edit summary"), Tone::Muted, 0.9));
    summaryRow->addWidget(summaryField, 1);
    summaryRow->addWidget(copy);
    QBoxLayout* column = makeColumn(&dialog, 10, {14, 14, 14, 14});
    column->addWidget(makeParagraph(
        WikiPaneText::tr(
            "The game gets patched, so the page may be newer than our rules. Only the ticked changes are made."),
        Tone::Normal));
    column->addWidget(changes, 1);
    column->addWidget(preview);
    column->addLayout(summaryRow);
    column->addWidget(buttons);
    dialog.resize(680, 480);
    changes->setFocus();
    return dialog.exec() == QDialog::Accepted ? tickedFindings(*changes, findings) : std::vector<Finding>();
}

} // namespace tower::wiki
