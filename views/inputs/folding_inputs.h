#pragma once

#include "views/state/planning.h"

#include <QWidget>

class QPushButton;
class QToolButton;

namespace tower {

class InputBar;

/// Holds an InputBar, or in its place one line that sums it up. A click switches between the two.
///
/// The bar never folds by itself while it is in view, since the page would move under the mouse. It is folded when
/// its page comes into view with figures typed, or with an example's in a narrow window.
class FoldingInputs : public QWidget {
public:
    FoldingInputs(const Planning& planning, InputBar* inputs);

    /// Until this is called, the bar is always open.
    void allowFolding();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setFolded(bool folded);
    bool isBlank() const;
    void followProfile();
    void showSummary();

    const Planning& m_planning;
    InputBar* m_inputs;
    QPushButton* m_summary;
    QToolButton* m_fold;
    bool m_mayFold = false;
    bool m_wasPinned = false;
};

} // namespace tower
