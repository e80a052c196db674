#include "views/inputs/folding_inputs.h"

#include "models/common/text.h"
#include "models/profile/starting_points.h"
#include "views/inputs/input_bar.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QShowEvent>

namespace tower {

FoldingInputs::FoldingInputs(const Planning& planning, InputBar* inputs)
    : m_planning(planning), m_inputs(inputs), m_summary(new QPushButton),
      m_fold(makeToolButton("fold", Text::tr("Hide the fields"))) {
    m_summary->setAccessibleName(Text::tr("Change your figures"));
    m_summary->setIcon(themedIcon("edit"));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_fold->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_fold->setToolTip(m_fold->text());
    QBoxLayout* row = makeRow(this, 0);
    row->addWidget(m_summary, 1);
    row->addWidget(m_inputs, 1);
    row->addWidget(m_fold, 0, Qt::AlignTop);
    m_summary->hide();
    m_fold->hide();
}

void FoldingInputs::allowFolding() {
    m_mayFold = true;
    connect(m_summary, &QPushButton::clicked, this, [this] {
        setFolded(false);
        m_inputs->focusFirstField();
    });
    connect(m_fold, &QToolButton::clicked, this, [this] {
        setFolded(true);
        m_summary->setFocus();
    });
    connect(m_inputs, &InputBar::focusWanted, this, [this] { setFolded(false); });
    observe({&m_planning.profiles, &m_planning.look}, this, &FoldingInputs::followProfile);
}

void FoldingInputs::showEvent(QShowEvent* event) {
    // In a narrower window the fields take several rows, and would push the plan out of view.
    constexpr int leastWidthForExample = 700;
    // A window that comes back from the task bar stays as the user left it.
    if (m_mayFold && !event->spontaneous()) {
        m_wasPinned = m_planning.profiles.pin().has_value();
        const bool invitesTyping = isBlank() || m_inputs->hasError() ||
                                   (m_inputs->showsExample() && window()->width() >= leastWidthForExample);
        setFolded(!invitesTyping);
    }
}

void FoldingInputs::resizeEvent(QResizeEvent* /*event*/) {
    showSummary();
}

bool FoldingInputs::isBlank() const {
    return m_inputs->differencesIn(withExample(m_planning.profile(), Example::None)).isEmpty();
}

/// Whoever starts blank or presses Compare wants to type next.
void FoldingInputs::followProfile() {
    const bool isPinned = m_planning.profiles.pin().has_value();
    const bool startsComparing = !std::exchange(m_wasPinned, isPinned) && isPinned;
    if (m_summary->isVisible() && (startsComparing || isBlank())) {
        setFolded(false);
    }
    showSummary();
}

void FoldingInputs::setFolded(bool folded) {
    m_summary->setVisible(folded);
    m_inputs->setHidden(folded);
    m_fold->setHidden(folded);
    showSummary();
}

void FoldingInputs::showSummary() {
    if (m_summary->isHidden()) {
        return;
    }
    setSkin(*m_summary, m_inputs->showsExample() ? Skin::ExampleSummary : Skin::LeftAligned);
    m_summary->update();
    constexpr int iconAndPadding = 48;
    const QString summary = m_inputs->summary().whole;
    m_summary->setText(
        fontMetrics().elidedText(u' ' + summary, Qt::ElideRight, width() - iconAndPadding).replace(u'&', "&&"));
    m_summary->setAccessibleDescription(summary);
    m_summary->setToolTip("<b>" + m_summary->accessibleName() + "</b><br>" + summary.toHtmlEscaped());
}

} // namespace tower
