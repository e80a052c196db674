#include "views/wiki/finding_card.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/wiki/wiki_report.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/wiki/source_view.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace tower::wiki {
namespace {

QString shortened(const QString& text) {
    constexpr qsizetype longest = 90;
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString correctButtonText(bool isInView) {
    return isInView ? WikiPaneText::tr("Correct the page") : WikiPaneText::tr("Show in the text");
}

QString disownButtonText(bool isPaired) {
    return isPaired ? WikiPaneText::tr("Forget my choice") : WikiPaneText::tr("Not that rule");
}

/// Makes the button wide enough for both texts, so that its neighbours stay put when the text changes.
void reserveWidth(QPushButton& button, QString (*textFor)(bool)) {
    for (const bool state : {false, true}) {
        button.setText(textFor(state));
        button.setMinimumWidth(std::max(button.minimumWidth(), button.sizeHint().width()));
    }
}

QString whyNotAdoptable(const Finding& finding, FindingCard::Circumstances now) {
    if (!now.isInView) {
        return WikiPaneText::tr("Bring the figure into view first");
    }
    if (now.invitesFit && !finding.isNewerThanRule) {
        return WikiPaneText::tr("This column needs a formula, not single figures. Use Fit a formula");
    }
    if (finding.adoption) {
        return {};
    }
    if (finding.status == Status::Agrees) {
        return WikiPaneText::tr("The rules already say this");
    }
    if (finding.status == Status::Differs || finding.status == Status::Doubtful) {
        return WikiPaneText::tr("This figure follows from other rules. Change those in the Rules pane");
    }
    return WikiPaneText::tr("Only a figure that was read and differs can be adopted");
}

} // namespace

FindingCard::FindingCard()
    : correct(new QPushButton), correctAll(new QPushButton(WikiPaneText::tr("Correct all…"))),
      adopt(new QPushButton(WikiPaneText::tr("Adopt…"))), checkAs(new QPushButton(WikiPaneText::tr("Check as…"))),
      disown(new QPushButton), fit(new QPushButton(WikiPaneText::tr("Fit a formula"))),
      m_verdict(makeLabel({}, Tone::Normal, 1.1, QFont::Bold)), m_subject(makeParagraph({}, Tone::Normal)),
      m_found(makeParagraph({}, Tone::Normal, 1.1)), m_expected(makeParagraph({}, Tone::Normal, 1.1)),
      m_remark(makeParagraph({}, Tone::Normal)), m_about(makeParagraph({}, Tone::Muted, 0.9)) {
    setSkin(*this, Skin::Panel);
    // The text has a fixed height, or the buttons would move with its length. This holds a question with its
    // reason.
    constexpr int textLines = 10;
    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(WikiPaneText::tr("The selected item"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(buildText());
    scroller->widget()->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    scroller->setFixedHeight(textLines * fontMetrics().lineSpacing());

    reserveWidth(*correct, correctButtonText);
    reserveWidth(*disown, disownButtonText);
    auto* buttons = new FlowLayout(6, 6);
    for (QPushButton* button : {correct, correctAll, adopt, checkAs, disown, fit}) {
        buttons->addWidget(button);
    }
    QBoxLayout* column = makeColumn(this, 6, {14, 10, 14, 12});
    column->addWidget(scroller);
    column->addLayout(buttons);
}

QWidget* FindingCard::buildText() {
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumWidth(1);
    auto* text = new QWidget;
    auto* grid = new QGridLayout(text);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->addWidget(m_verdict, 0, 0, 1, 2);
    grid->addWidget(m_subject, 1, 0, 1, 2);
    grid->addWidget(makeLabel(WikiPaneText::tr("On the page"), Tone::Muted, 0.9), 2, 0);
    grid->addWidget(makeLabel(WikiPaneText::tr("In the rules"), Tone::Muted, 0.9), 2, 1);
    grid->addWidget(m_found, 3, 0);
    grid->addWidget(m_expected, 3, 1);
    grid->addWidget(m_remark, 4, 0, 1, 2);
    grid->addWidget(m_about, 5, 0, 1, 2);
    grid->setRowStretch(6, 1);
    for (const int column : {0, 1}) {
        grid->setColumnStretch(column, 1);
    }
    for (QLabel* value : {m_found, m_expected}) {
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        value->setAlignment(Qt::AlignTop);
    }
    return text;
}

void FindingCard::showFinding(const Rulebook& book, const Finding* finding, Circumstances now) {
    setVisible(finding != nullptr);
    if (!finding) {
        return;
    }
    m_verdict->setText(verdictText(book, *finding));
    setTextColor(*m_verdict, statusColor(finding->status));
    m_subject->setText(
        WikiPaneText::tr("Line %1: %2").arg(QString::number(finding->line), shortened(finding->subject)));
    m_found->setText(finding->found.isEmpty() ? "—" : shortened(finding->found));
    m_expected->setText(finding->expected.isEmpty() ? "—" : shortened(finding->expected));
    m_remark->setText(finding->remark.isEmpty() && finding->status == Status::Unchecked
                          ? WikiPaneText::tr("We see no rule that covers this number.")
                          : finding->remark);
    m_remark->setHidden(m_remark->text().isEmpty());
    QStringList about{reasonText(*finding)};
    if (const Provenance* origin = finding->provenance) {
        about += finding->status == Status::Differs ? ruleText(origin->note) : QString();
        about += origin->source.isEmpty()
                     ? QString()
                     : QString("[%1] %2").arg(confidenceLabel(origin->confidence), ruleText(origin->source));
    }
    about.removeAll(QString());
    m_about->setText(about.join(u'\n'));
    offer(*finding, now);
    offerAdoption(*finding, now);
}

void FindingCard::offer(const Finding& finding, Circumstances now) const {
    const bool isJudged = !finding.ruleId.isEmpty();
    correct->setText(correctButtonText(now.isInView));
    correct->setEnabled(finding.correction || !now.isInView);
    // A tooltip takes what looks like markup for markup, so the text is escaped and marked as rich.
    correct->setToolTip(finding.correction && now.isInView
                            ? "<p>" + WikiPaneText::tr("Write %1 here, and change nothing else")
                                          .arg(finding.correction->text)
                                          .toHtmlEscaped()
                            : QString());
    fit->setEnabled(now.invitesFit && now.isInView);
    fit->setToolTip(WikiPaneText::tr("Find the formula behind this column, in the Formula pane"));
    checkAs->setEnabled(!finding.place.isEmpty() && now.isInView);
    checkAs->setToolTip(WikiPaneText::tr("Say which of the rules this figure or column stands for"));
    disown->setText(disownButtonText(now.isPaired));
    disown->setToolTip(now.isPaired
                           ? WikiPaneText::tr("Let the page's own words decide again")
                           : WikiPaneText::tr("This figure or column is about something else. Leave it unchecked"));
    disown->setEnabled(!finding.place.isEmpty() && (isJudged || now.isPaired) && now.isInView);
}

void FindingCard::offerAdoption(const Finding& finding, Circumstances now) const {
    const QString whyNot = whyNotAdoptable(finding, now);
    adopt->setEnabled(whyNot.isEmpty());
    adopt->setToolTip(
        whyNot.isEmpty()
            ? WikiPaneText::tr("Make the page's value an override, which every table and export then follows")
            : whyNot);
    setSkin(*adopt, whyNot.isEmpty() && finding.isNewerThanRule ? Skin::Primary : Skin::Plain);
    adopt->update();
}

} // namespace tower::wiki
