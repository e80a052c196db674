#pragma once

#include "models/rulebook/derivation.h"

#include <QFrame>

class QTextBrowser;
class QToolButton;

namespace tower {

/// Shows how a figure came about: formulas, the values put in, each step, and each rule's confidence and source.
class WhyPanel : public QFrame {
    Q_OBJECT

public:
    WhyPanel();

    void explain(const QString& subject, const QString& figure, std::optional<Derivation> derivation);
    QString plainText() const;

    /// A dismissable panel has a close button, which emits `dismissed`.
    void setDismissable(bool dismissable);

signals:
    void dismissed();

private:
    void render();

    QTextBrowser* m_browser;
    QToolButton* m_close;
    QString m_subject;
    QString m_figure;
    std::optional<Derivation> m_derivation;
    bool m_showsAllParts = false;
    QString m_html;
};

} // namespace tower
