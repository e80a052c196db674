#pragma once

#include "models/wiki/finding.h"
#include "models/wiki/layouts.h"

#include <span>

namespace tower {

/// What the titles over a place on a page say that it is about. The nearest title that says anything decides.
class Surroundings {
public:
    Surroundings(const Document& document, const Layouts& layouts, const QString& pageTitle, qsizetype place,
                 Span caption = {});

    bool nameTopicOf(const QString& ruleId) const;
    /// Makes those that stand under another subject, such as another experiment, not covered.
    void disown(std::span<Finding> findings) const;

private:
    struct Decision {
        const Topic* topic = nullptr;
        QString title;
        bool isOurs = false;
    };

    const Decision* decisionFor(const QString& ruleId) const;

    std::vector<Decision> m_decisions;
};

} // namespace tower
