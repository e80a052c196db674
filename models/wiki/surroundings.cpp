#include "models/wiki/surroundings.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower {
namespace {

/// "Enemies and elites" is about enemies too, and "Elite enemies" is not. Empty if the title does not say.
std::optional<bool> isAbout(const Topic& topic, const QString& title) {
    static const QRegularExpression between(R"(,|&|\band\b)");
    static const QRegularExpression nonLetters(R"(\P{L}+)");
    std::optional<bool> verdict;
    for (const QString& part : title.toLower().split(between)) {
        const QStringList words = part.split(nonLetters);
        const auto isThere = [&](const QString& word) { return words.contains(word); };
        if (std::ranges::any_of(topic.others, isThere)) {
            verdict = false;
        } else if (std::ranges::any_of(topic.ours, isThere)) {
            return true;
        }
    }
    return verdict;
}

} // namespace

Surroundings::Surroundings(const Document& document, const Layouts& layouts, const QString& pageTitle,
                           qsizetype place, Span caption) {
    constexpr qsizetype longestTitle = 200;
    std::vector<Span> lines = document.headingsAbove(place);
    lines.insert(lines.begin(), caption);
    QStringList titles;
    for (const Span line : lines) {
        if (line.length > 0 && line.length <= longestTitle) {
            titles += QString(Excerpt(document, line).text()).remove(u'=').trimmed();
        }
    }
    titles += pageTitle;
    for (const QString& title : titles) {
        for (const Topic& topic : layouts.topics) {
            if (const auto isOurs = isAbout(topic, title)) {
                m_decisions.push_back({&topic, title, *isOurs});
            }
        }
    }
}

const Surroundings::Decision* Surroundings::decisionFor(const QString& ruleId) const {
    const auto nearest = std::ranges::find_if(
        m_decisions, [&](const Decision& each) { return ruleId.startsWith(each.topic->rules); });
    return nearest == m_decisions.end() ? nullptr : &*nearest;
}

bool Surroundings::nameTopicOf(const QString& ruleId) const {
    const Decision* decision = decisionFor(ruleId);
    return decision && decision->isOurs;
}

void Surroundings::disown(std::span<Finding> findings) const {
    for (Finding& finding : findings) {
        if (const Decision* decision = decisionFor(finding.ruleId); decision && !decision->isOurs) {
            finding = {Status::NotCovered,
                       finding.span,
                       finding.line,
                       {},
                       finding.found,
                       finding.found,
                       {},
                       Text::tr("It stands under \"%1\", so we do not take it for %2.")
                           .arg(decision->title, finding.subject)};
        }
    }
}

} // namespace tower
