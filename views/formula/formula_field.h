#pragma once

#include "views/state/planning.h"

#include <QLineEdit>

class QCompleter;

namespace tower {

/// A line edit for a formula. It completes the names of rules, and underlines an error.
class FormulaField : public QLineEdit {
public:
    explicit FormulaField(const Planning& planning);

    std::optional<Span> errorSpan() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the position at which the name before the cursor starts.
    int nameStart() const;

    const Planning& m_planning;
    QCompleter* m_completer;
};

} // namespace tower
