#include "views/wiki/finding_card.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/wiki/wiki_report.h"
#include "views/common/widgets.h"
#include "views/wiki/source_view.h"

#include <QGridLayout>

namespace tower {
namespace {

QString shortened(const QString& text) {
    constexpr qsizetype longest = 90;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

FindingCard::FindingCard()
    : m_verdict(makeLabel({}, Tone::Normal, 1.1, QFont::Bold)), m_subject(makeParagraph({}, Tone::Normal)),
      m_found(makeParagraph({}, Tone::Normal, 1.1)), m_expected(makeParagraph({}, Tone::Normal, 1.1)),
      m_about(makeParagraph({}, Tone::Muted, 0.9)), m_correct(new QPushButton(Text::tr("Correct the page"))),
      m_correctAll(new QPushButton(Text::tr("Correct all…"))), m_adopt(new QPushButton(Text::tr("Adopt"))) {
    setObjectName("panel");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 14, 12);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_verdict, 0, 0, 1, 2);
    grid->addWidget(m_subject, 1, 0, 1, 2);
    grid->addWidget(makeLabel(Text::tr("On the page"), Tone::Muted, 0.9), 2, 0);
    grid->addWidget(makeLabel(Text::tr("In the rules"), Tone::Muted, 0.9), 2, 1);
    grid->addWidget(m_found, 3, 0);
    grid->addWidget(m_expected, 3, 1);
    m_about->setContentsMargins(0, 2, 0, 6);
    grid->addWidget(m_about, 4, 0, 1, 2);
    QBoxLayout* buttons = makeRow(nullptr, 6);
    for (QPushButton* button : {m_correct, m_correctAll, m_adopt}) {
        buttons->addWidget(button);
    }
    grid->addLayout(buttons, 5, 0, 1, 2);
    for (const int column : {0, 1}) {
        grid->setColumnStretch(column, 1);
    }
    for (QLabel* value : {m_found, m_expected}) {
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setAlignment(Qt::AlignTop);
    }
}

void FindingCard::showFinding(const Rulebook& book, const Finding* finding) {
    setVisible(finding != nullptr);
    if (!finding) {
        return;
    }
    m_verdict->setText(verdictText(book, *finding));
    m_verdict->setStyleSheet("color: " + statusColor(finding->status).name());
    m_subject->setText(Text::tr("Line %1: %2").arg(QString::number(finding->line), shortened(finding->subject)));
    m_found->setText(shortened(finding->found));
    m_expected->setText(finding->expected.isEmpty() ? "—" : shortened(finding->expected));
    QStringList about{finding->remark};
    if (const auto& origin = finding->provenance) {
        about += QString("[%1] %2").arg(confidenceLabel(origin->confidence), ruleText(origin->source));
    }
    about.removeAll(QString());
    m_about->setText(about.join(u'\n'));
    m_correct->setEnabled(finding->correction.has_value());
    // A tooltip takes what looks like markup for markup, so the text is escaped and marked as rich.
    m_correct->setToolTip(
        finding->correction
            ? "<p>" +
                  Text::tr("Write %1 here, and change nothing else").arg(finding->correction->text).toHtmlEscaped()
            : QString());
    m_adopt->setEnabled(finding->adoption.has_value());
    m_adopt->setToolTip(
        finding->adoption ? Text::tr("Make the page's value an override, which every table and export then follows")
        : finding->status == Status::Agrees ? Text::tr("The rules already say this")
        : finding->status == Status::Differs
            ? Text::tr("This figure follows from other rules. Change those in the Rules pane")
            : Text::tr("Only a figure that was read and differs can be adopted"));
}

} // namespace tower
