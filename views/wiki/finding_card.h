#pragma once

#include "models/wiki/finding.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower::wiki {

/// One finding in full, and the ways to settle it. None is the default, since either side may be wrong.
class FindingCard : public QFrame {
public:
    struct Circumstances {
        bool isInView = true;
        /// The editor has said what stands at its place.
        bool isPaired = false;
        /// Its column is more than one odd figure, so a formula is what it needs.
        bool invitesFit = false;
    };

    FindingCard();

    void showFinding(const Rulebook& book, const Finding* finding, Circumstances now);

    QPushButton* const correct;
    QPushButton* const correctAll;
    QPushButton* const adopt;
    QPushButton* const checkAs;
    /// Or, where the editor has said something, takes that back.
    QPushButton* const disown;
    QPushButton* const fit;

private:
    void offer(const Finding& finding, Circumstances now) const;

    QLabel* m_verdict;
    QLabel* m_subject;
    QLabel* m_found;
    QLabel* m_expected;
    QLabel* m_about;
};

} // namespace tower::wiki
