#pragma once

#include "models/wiki/finding.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower::wiki {

/// One finding in full, and the ways to settle it. Either side may be wrong, so no button stands out, except Adopt
/// for a page that is newer than the rule. Every button has the same place for every finding.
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
    QWidget* buildText();
    void offer(const Finding& finding, Circumstances now) const;
    void offerAdoption(const Finding& finding, Circumstances now) const;

    QLabel* m_verdict;
    QLabel* m_subject;
    QLabel* m_found;
    QLabel* m_expected;
    QLabel* m_remark;
    QLabel* m_about;
};

} // namespace tower::wiki
