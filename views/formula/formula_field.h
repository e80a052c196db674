#pragma once

#include "views/state/planning.h"

#include <QLineEdit>

class QCompleter;

namespace tower {

/// A line for a formula: it completes the names of rules, and underlines an error.
class FormulaField : public QLineEdit {
public:
    explicit FormulaField(const Planning& planning);

    std::optional<Span> errorSpan() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where the name that ends at the cursor starts.
    int nameStart() const;

    const Planning& m_planning;
    QCompleter* m_completer;
};

} // namespace tower
