#pragma once

#include "models/rulebook/rulebook.h"
#include "models/wiki/finding.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower {

/// One finding in full, and the two ways to settle it. Neither is the default, since either side may be wrong.
class FindingCard : public QFrame {
public:
    FindingCard();

    void showFinding(const Rulebook& book, const Finding* finding);
    QPushButton* correctButton() const { return m_correct; }
    QPushButton* correctAllButton() const { return m_correctAll; }
    QPushButton* adoptButton() const { return m_adopt; }

private:
    QLabel* m_verdict;
    QLabel* m_subject;
    QLabel* m_found;
    QLabel* m_expected;
    QLabel* m_about;
    QPushButton* m_correct;
    QPushButton* m_correctAll;
    QPushButton* m_adopt;
};

} // namespace tower
