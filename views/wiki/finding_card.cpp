#include "views/wiki/finding_card.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/wiki/wiki_report.h"
#include "views/layout/flow_layout.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/wiki/source_view.h"

#include <QGridLayout>
#include <QPushButton>

namespace tower::wiki {
namespace {

QString shortened(const QString& text) {
    constexpr qsizetype longest = 90;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

FindingCard::FindingCard()
    : correct(new QPushButton), correctAll(new QPushButton(Text::tr("Correct all…"))),
      adopt(new QPushButton(Text::tr("Adopt…"))), checkAs(new QPushButton(Text::tr("Check as…"))),
      disown(new QPushButton), fit(new QPushButton(Text::tr("Fit a formula"))),
      m_verdict(makeLabel({}, Tone::Normal, 1.1, QFont::Bold)), m_subject(makeParagraph({}, Tone::Normal)),
      m_found(makeParagraph({}, Tone::Normal, 1.1)), m_expected(makeParagraph({}, Tone::Normal, 1.1)),
      m_about(makeParagraph({}, Tone::Muted, 0.9)) {
    setSkin(*this, Skin::Panel);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumWidth(1);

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
    auto* buttons = new FlowLayout(6, 6);
    for (QPushButton* button : {correct, correctAll, adopt, fit, checkAs, disown}) {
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

void FindingCard::showFinding(const Rulebook& book, const Finding* finding, Circumstances now) {
    setVisible(finding != nullptr);
    if (!finding) {
        return;
    }
    m_verdict->setText(verdictText(book, *finding));
    setInk(*m_verdict, statusColor(finding->status));
    m_subject->setText(Text::tr("Line %1: %2").arg(QString::number(finding->line), shortened(finding->subject)));
    m_found->setText(finding->found.isEmpty() ? "—" : shortened(finding->found));
    m_expected->setText(finding->expected.isEmpty() ? "—" : shortened(finding->expected));
    QStringList about{finding->remark.isEmpty() && finding->status == Status::Unchecked
                          ? Text::tr("We see no rule that covers this number.")
                          : finding->remark};
    if (const Provenance* origin = finding->provenance) {
        about += origin->source.isEmpty()
                     ? QString()
                     : QString("[%1] %2").arg(confidenceLabel(origin->confidence), ruleText(origin->source));
    }
    about.removeAll(QString());
    m_about->setText(about.join(u'\n'));
    offer(*finding, now);
}

void FindingCard::offer(const Finding& finding, Circumstances now) const {
    const bool isJudged = !finding.ruleId.isEmpty();
    correct->setText(now.isInView ? Text::tr("Correct the page") : Text::tr("Show in the text"));
    correct->setEnabled(finding.correction || !now.isInView);
    correct->setVisible(isJudged || !now.isInView);
    // A tooltip takes what looks like markup for markup, so the text is escaped and marked as rich.
    correct->setToolTip(
        finding.correction && now.isInView
            ? "<p>" +
                  Text::tr("Write %1 here, and change nothing else").arg(finding.correction->text).toHtmlEscaped()
            : QString());
    correctAll->setVisible(isJudged);
    adopt->setVisible((isJudged || finding.adoption) && !now.invitesFit);
    fit->setVisible(now.invitesFit);
    fit->setEnabled(now.isInView);
    fit->setToolTip(Text::tr("Find the formula behind this column, in the Formula pane"));
    adopt->setEnabled(finding.adoption && now.isInView);
    adopt->setToolTip(!now.isInView ? Text::tr("Bring the figure into view first")
                      : finding.adoption
                          ? Text::tr("Make the page's value an override, which every table and export then follows")
                      : finding.status == Status::Agrees ? Text::tr("The rules already say this")
                      : finding.status == Status::Differs
                          ? Text::tr("This figure follows from other rules. Change those in the Rules pane")
                          : Text::tr("Only a figure that was read and differs can be adopted"));
    checkAs->setVisible(!finding.place.isEmpty());
    checkAs->setEnabled(now.isInView);
    checkAs->setToolTip(Text::tr("Say which of the rules this figure or column stands for"));
    disown->setText(now.isPaired ? Text::tr("Forget my choice") : Text::tr("Not that rule"));
    disown->setToolTip(now.isPaired
                           ? Text::tr("Let the page's own words decide again")
                           : Text::tr("This figure or column is about something else. Leave it unchecked"));
    disown->setVisible(!finding.place.isEmpty() && (isJudged || now.isPaired));
    disown->setEnabled(now.isInView);
}

} // namespace tower::wiki
