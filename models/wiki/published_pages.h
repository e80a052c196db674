// A page may call the rules that we published, or be the module or template that holds them. Neither needs any
// guess, so they bypass the stages that read words.
#pragma once

#include "models/markup/rule_call.h"
#include "models/publish/publisher.h"
#include "models/wiki/finding.h"

namespace tower::wiki {

/// Returns a finding for each rule in a module or template of ours: whether its code is what we would write today.
/// The result is empty for any other text.
std::optional<PageCheck> checkPublishedSource(const QString& text, const RulebookPtr& book);

/// Answers the calls of one page while it is read, and remembers them for its findings.
class RuleCalls {
public:
    explicit RuleCalls(publish::Publisher& publisher) : m_publisher(publisher) {}

    /// Returns what the wiki shows for the call if its module is up to date.
    std::optional<QString> answer(const markup::RuleCall& call);
    /// A call whose value was checked as a figure of the page keeps that finding, which also tells whether it asks
    /// for the right input. Every other call gets a finding of its own.
    void addFindings(const markup::Document& document, PageCheck& check) const;

private:
    publish::Publisher& m_publisher;
    std::vector<Finding> m_findings;
};

} // namespace tower::wiki
