#include "views/report/why_panel.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/figures_in_text.h"
#include "models/formula/notation.h"
#include "models/rulebook/rule.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QScrollBar>
#include <QSet>
#include <QTextBrowser>

namespace tower {
namespace {

// Laying out dozens of parts would take longer than a frame, and most readers stop before then.
constexpr size_t partsShownAtFirst = 3;

QString colored(const QString& text, const QColor& color) {
    return "<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

QString badge(Confidence confidence, bool overridden) {
    const QString label = overridden ? Text::tr("your rule") : confidenceLabel(confidence);
    return "<span class='small'><b>" +
           colored(u'[' + QString(label).replace(u' ', QChar::Nbsp) + u']', Theme::current().of(confidence)) +
           "</b></span>";
}

QString linkHtml(const QString& target, const QString& text) {
    return "<p style='margin:8px 0 0 0'><a href='" + target +
           "' style='color:" + Theme::current().accentText.name() + "'>" + text.toHtmlEscaped() + "</a></p>";
}

QString workingsHtml(const Derivation& part, Notation notation) {
    const Theme& theme = Theme::current();
    QStringList lines{part.formula.toHtmlEscaped()};
    QStringList inputs;
    for (const Binding& input : part.inputs) {
        inputs += input.name + QChar::Nbsp + u'=' + QChar::Nbsp + withShortFigures(stepText(input.value), notation);
    }
    if (!inputs.isEmpty()) {
        lines += colored(Text::tr("with %1").arg(inputs.join(", ")), theme.muted);
    }
    for (const QString& step : part.steps) {
        if (step != part.formula) {
            const QString line = "=&nbsp;" + withShortFigures(step, notation).toHtmlEscaped();
            lines += &step == &part.steps.last() ? "<b>" + line + "</b>" : line;
        }
    }
    return "<table width='100%' cellpadding='6' cellspacing='0' bgcolor='" + theme.subtle.name() +
           "' style='margin-top:3px'><tr><td>" + lines.join("<br>") + "</td></tr></table>";
}

QString partHtml(const Derivation& part, Notation notation, bool withRemark, bool withSource) {
    const QString paragraph = "<p style='margin:3px 0 0 0'>%1</p>";
    QString html = "<p style='margin:12px 0 0 0'><b>" + part.title.toHtmlEscaped() + "</b> " +
                   (part.provenance ? badge(part.provenance->confidence, part.provenance->overridden) : QString()) +
                   "</p>";
    if (withRemark && !part.remark.isEmpty()) {
        html += paragraph.arg(part.remark.toHtmlEscaped());
    }
    if (!part.formula.isEmpty()) {
        html += workingsHtml(part, notation);
    }
    if (part.provenance && withSource) {
        const QString source = Text::tr("Source: %1. Rule %2.").arg(ruleText(part.provenance->source), part.ruleId);
        html += paragraph.arg(
            "<span class='small'>" +
            colored((ruleText(part.provenance->note) + u' ' + source).trimmed(), Theme::current().muted) +
            "</span>");
    }
    return html;
}

/// Returns the confidence of the whole derivation, and names the least certain rule, which decides it.
QString confidenceHtml(Confidence confidence, const std::vector<const Derivation*>& parts) {
    const auto weakest = std::find_if(parts.begin(), parts.end(), [&](const Derivation* part) {
        return part->provenance && part->provenance->confidence == confidence;
    });
    const QString verdict = confidence == Confidence::Wiki
                                ? Text::tr("Every rule used is on the wiki.")
                                : Text::tr("Rests on the rule %1.").arg(quoted((*weakest)->title));
    return badge(confidence, false) + " <span class='small'>" + colored(verdict, Theme::current().muted) +
           "</span>";
}

} // namespace

WhyPanel::WhyPanel()
    : m_browser(new QTextBrowser), m_close(makeToolButton("close", Text::tr("Back to the table"))) {
    setSkin(*this, Skin::Panel);
    setMinimumWidth(200);
    QBoxLayout* column = makeColumn(this, 4, {14, 10, 4, 8});
    QBoxLayout* heading = makeRow(nullptr, 0);
    heading->addWidget(makeLabel(Text::tr("Why?"), Tone::Normal, 1.1, QFont::Bold), 1);
    heading->addWidget(m_close);
    m_close->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_close->setToolTip(m_close->text());
    connect(m_close, &QToolButton::clicked, this, &WhyPanel::dismissed);
    column->addLayout(heading);
    column->addWidget(m_browser);
    m_browser->setAccessibleName(Text::tr("Why?"));
    m_browser->setOpenLinks(false);
    m_browser->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The scroll bar is always shown, so that the text is not laid out a second time when it turns out to be long.
    m_browser->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = m_browser->verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int least, int most) { bar->setEnabled(most > least); });
    m_browser->document()->setDocumentMargin(0);
    m_browser->document()->setDefaultStyleSheet(
        QString(".small { font-size: %1pt }").arg(scaledFont(0.9).pointSizeF()));
    connect(m_browser, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (link.fragment() == u"all") {
            m_showsAllParts = true;
        } else {
            m_showsCalculation = !m_showsCalculation;
        }
        render();
    });
}

void WhyPanel::explain(const QString& subject, const QString& figure, std::optional<Derivation> derivation) {
    if (subject != m_subject) {
        m_showsAllParts = false;
        m_browser->verticalScrollBar()->setValue(0);
    }
    m_subject = subject;
    m_figure = figure;
    m_derivation = std::move(derivation);
    render();
}

void WhyPanel::setDismissable(bool dismissable) {
    m_close->setVisible(dismissable);
}

QString WhyPanel::plainText() const {
    return m_browser->toPlainText();
}

QString WhyPanel::calculationHtml(const std::vector<const Derivation*>& parts) const {
    const size_t shown =
        m_showsAllParts || parts.size() <= partsShownAtFirst + 1 ? parts.size() : partsShownAtFirst;
    QString html;
    QSet<QString> cited;
    for (const Derivation* part : std::span(parts).first(shown)) {
        const bool isFirst = part == parts.front();
        // The first part's words are the reason above, and it may have nothing else.
        if (isFirst && part->formula.isEmpty() && !part->provenance) {
            continue;
        }
        const QString citation = part->ruleId + (part->provenance ? part->provenance->note : QString());
        html += partHtml(*part, m_notation, !isFirst, !cited.contains(citation));
        cited.insert(citation);
    }
    if (shown < parts.size()) {
        html += linkHtml("#all", Text::tr("Show the other %1 parts").arg(parts.size() - shown));
    }
    return html;
}

void WhyPanel::render() {
    constexpr qsizetype longestLargeFigure = 14;
    const Theme& theme = Theme::current();
    QString html = "<p style='margin:0'>" + colored(m_subject, theme.muted) + "</p>";
    html += QString("<p style='margin:0; font-size:%1pt'><b>")
                .arg(scaledFont(m_figure.size() > longestLargeFigure ? 1 : 1.6).pointSizeF()) +
            colored(m_figure, theme.accentText) + "</b></p>";
    if (!m_derivation) {
        html += "<p>" +
                colored(Text::tr("Nothing is calculated here. Select a result, in the table or among the answers "
                                 "above, to see how it comes about."),
                        theme.muted) +
                "</p>";
    } else {
        const std::vector<const Derivation*> parts = m_derivation->flattened();
        html += "<p style='margin:2px 0 5px 0'>" + m_derivation->inPlainWords().toHtmlEscaped() + "</p>";
        if (const auto confidence = m_derivation->confidence()) {
            html += "<p style='margin:0'>" + confidenceHtml(*confidence, parts) + "</p>";
        }
        if (parts.size() > 1 || !m_derivation->formula.isEmpty() || m_derivation->provenance) {
            html += linkHtml("#calculation", m_showsCalculation ? Text::tr("Hide the calculation")
                                                                : Text::tr("Show the calculation and sources"));
        }
        if (m_showsCalculation) {
            html += calculationHtml(parts);
        }
    }
    if (html != m_html) {
        m_html = html;
        const int scrolled = m_browser->verticalScrollBar()->value();
        m_browser->setHtml(html);
        m_browser->verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace tower
