#pragma once

#include "models/rulebook/derivation.h"

#include <QFrame>

class QTextBrowser;

namespace tower {

/// Shows how a figure came about: formulas, the values put in, each step, and each rule's confidence and source.
class WhyPanel : public QFrame {
public:
    WhyPanel();

    void explain(const QString& subject, const QString& figure, std::optional<Derivation> derivation);
    QString plainText() const;

private:
    void render();

    QTextBrowser* m_browser;
    QString m_subject;
    QString m_figure;
    std::optional<Derivation> m_derivation;
    bool m_complete = false;
    QString m_html;
};

} // namespace tower
