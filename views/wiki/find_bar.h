#pragma once

#include "views/wiki/source_view.h"

class QLabel;
class QLineEdit;

namespace tower::wiki {

/// Finds text in the page as it is typed. Enter goes to the next match, Shift+Enter to the previous one, and Escape
/// closes the bar.
class FindBar : public QWidget {
public:
    /// The bar is hidden until it is opened.
    explicit FindBar(SourceView& source);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search(SourceView::Search search);
    void dismiss();

    SourceView& m_source;
    QLineEdit* m_field;
    QLabel* m_notFound;
};

} // namespace tower::wiki
