#include "views/wiki/find_bar.h"

#include "models/common/text.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QLineEdit>

namespace tower::wiki {

FindBar::FindBar(SourceView& source)
    : m_source(source), m_field(new QLineEdit),
      m_notFound(makeLabel(WikiPaneText::tr("Not found"), Tone::Error, 0.9)) {
    m_field->setAccessibleName(WikiPaneText::tr("Find in the page"));
    m_field->setPlaceholderText(m_field->accessibleName());
    QPushButton* next = makeActionButton(WikiPaneText::tr("Find next"));
    next->setToolTip(WikiPaneText::tr("Enter finds the next match, and Shift+Enter the previous one"));
    QToolButton* close = makeToolButton("close", WikiPaneText::tr("Close the search"));
    close->setToolButtonStyle(Qt::ToolButtonIconOnly);
    close->setToolTip(close->text());
    QBoxLayout* row = makeRow(this, 6);
    row->addWidget(m_field, 1);
    row->addWidget(m_notFound);
    row->addWidget(next);
    row->addWidget(close);
    m_notFound->hide();
    hide();

    connect(m_field, &QLineEdit::textChanged, this, [this] { search(SourceView::Search::FromHere); });
    connect(next, &QPushButton::clicked, this, [this] { search(SourceView::Search::Next); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
}

void FindBar::open() {
    m_notFound->hide();
    show();
    m_field->setFocus();
    m_field->selectAll();
}

void FindBar::search(SourceView::Search search) {
    const bool isFound = m_source.findText(m_field->text(), search);
    m_notFound->setVisible(!isFound && !m_field->text().isEmpty());
}

void FindBar::dismiss() {
    m_source.setFocus();
    hide();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const bool goesBack = event->modifiers().testFlag(Qt::ShiftModifier);
        search(goesBack ? SourceView::Search::Previous : SourceView::Search::Next);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace tower::wiki
