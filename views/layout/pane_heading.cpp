#include "views/layout/pane_heading.h"

#include "views/style/labels.h"

#include <QGridLayout>

namespace tower {

PaneHeading::PaneHeading(const QString& title, const QString& subtitle, QWidget* tabs, QWidget* tool)
    : m_title(makeLabel(title, Tone::Normal, 1.6, QFont::Bold)), m_subtitle(makeParagraph(subtitle)), m_tabs(tabs),
      m_tool(tool ? tool : new QWidget), m_grid(new QGridLayout(this)) {
    setMinimumWidth(1);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(12);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
    arrange(1);
}

void PaneHeading::arrange(int lines) {
    if (std::exchange(m_lines, lines) == lines) {
        return;
    }
    for (QWidget* part : std::initializer_list<QWidget*>{m_title, m_subtitle, m_tabs, m_tool}) {
        m_grid->removeWidget(part);
    }
    m_grid->addWidget(m_title, 0, 0);
    if (lines == 1) {
        m_grid->addWidget(m_subtitle, 0, 1);
    } else {
        m_grid->addWidget(m_subtitle, 1, 0, 1, 4);
    }
    if (lines < 3) {
        m_grid->addWidget(m_tabs, 0, 2);
    } else {
        m_grid->addWidget(m_tabs, 2, 0, 1, 4, Qt::AlignLeft);
    }
    m_grid->addWidget(m_tool, 0, 3);
}

void PaneHeading::resizeEvent(QResizeEvent* /*event*/) {
    int spare = width();
    for (const QWidget* part : std::initializer_list<QWidget*>{m_title, m_tabs, m_tool}) {
        spare -= part->isHidden() ? 0 : part->sizeHint().width() + m_grid->horizontalSpacing();
    }
    // Beside the title, the subtitle may wrap once. It needs more than half its width, as it breaks only at spaces.
    const int wrappedSubtitle = m_subtitle->fontMetrics().horizontalAdvance(m_subtitle->text()) * 3 / 5;
    if (spare > wrappedSubtitle) {
        arrange(1);
    } else {
        arrange(spare >= 0 ? 2 : 3);
    }
}

} // namespace tower
