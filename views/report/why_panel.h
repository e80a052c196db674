#pragma once

#include "models/formula/notation.h"
#include "models/rulebook/derivation.h"

#include <QFrame>

class QTextBrowser;
class QToolButton;

namespace tower {

/// Gives the reason for a figure, and how sure it is. One click further is the calculation: formulas, the values
/// put in, each step, and each rule's source. Once opened, that stays open for the next figure.
class WhyPanel : public QFrame {
    Q_OBJECT

public:
    WhyPanel();

    void explain(const QString& subject, const QString& figure, std::optional<Derivation> derivation);
    /// The steps of the next figure are shortened to this notation.
    void setNotation(Notation notation) { m_notation = notation; }
    QString plainText() const;

    /// A dismissable panel has a close button, which emits `dismissed`.
    void setDismissable(bool dismissable);

signals:
    void dismissed();

private:
    void render();
    QString calculationHtml(const std::vector<const Derivation*>& parts) const;

    QTextBrowser* m_browser;
    QToolButton* m_close;
    QString m_subject;
    QString m_figure;
    std::optional<Derivation> m_derivation;
    Notation m_notation = Notation::Short;
    bool m_showsCalculation = false;
    bool m_showsAllParts = false;
    QString m_html;
};

} // namespace tower
