#include "models/wiki/published_pages.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/formula/number_reader.h"
#include "models/publish/rule_code.h"
#include "models/publish/wiki_arithmetic.h"
#include "models/publish/wiki_source.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

QString withoutSpaces(QString text) {
    return text.removeIf([](QChar letter) { return letter.isSpace(); });
}

void describeRule(Finding& finding, const Rule& rule) {
    finding.ruleId = rule.id;
    finding.subject = ruleText(rule.name);
    finding.provenance = &rule.provenance;
}

Finding findingOf(const publish::SourceEntry& entry, const markup::Document& document,
                  publish::Publisher& publisher) {
    const QString code = document.source.mid(entry.code.start, entry.code.length);
    Finding finding{Status::NotCovered, entry.code, document.lineAt(entry.code.start)};
    finding.subject = entry.id;
    finding.found = entry.formula;
    if (!publisher.book().has(entry.id)) {
        finding.remark = WikiPaneText::tr("Your rules have none with this id.");
        return finding;
    }
    const publish::PublishedRule& published = publisher.rule(entry.id);
    describeRule(finding, *published.rule);
    finding.expected = published.rule->formula.text.simplified();
    finding.status = Status::Differs;
    if (!published.refusal.isEmpty()) {
        finding.remark = RulesText::tr("The rule %1 cannot be published.").arg(entry.id) + u' ' + published.refusal;
        return finding;
    }
    if (withoutSpaces(code) == withoutSpaces(publish::codeOf(published, entry.target))) {
        finding.status = Status::Agrees;
        return finding;
    }
    finding.remark =
        withoutSpaces(finding.found) == withoutSpaces(finding.expected)
            ? WikiPaneText::tr("Its code was edited, or a rule that it rests on has changed since it was exported.")
            : WikiPaneText::tr("The rule has changed since it was exported.");
    QString replacement = publish::entryOf(published, entry.target);
    if (document.source.contains(u"\r\n")) {
        replacement.replace("\n", "\r\n");
    }
    finding.correction = {entry.whole, replacement};
    return finding;
}

/// Another template may have a file name or an address as its first argument.
bool looksLikeOurId(const QString& id) {
    static const QRegularExpression ours(R"(^(?:adventure|neutral|my)\.(?!(?:png|jpe?g|gif|svg|webp)$))");
    return id.contains(ours);
}

} // namespace

std::optional<PageCheck> checkPublishedSource(const QString& text, const RulebookPtr& book) {
    const std::vector<publish::SourceEntry> entries = publish::entriesIn(text);
    if (std::ranges::none_of(entries,
                             [&](const auto& entry) { return book->has(entry.id) || isOwnRule(entry.id); })) {
        return std::nullopt;
    }
    const markup::Document document(text, markup::Markup::PlainText);
    publish::Publisher publisher(book, entries.front().target);
    PageCheck check{.findings = {}, .numbers = std::ssize(entries), .book = book};
    for (const publish::SourceEntry& entry : entries) {
        Progress::checkCurrent();
        const Finding& finding = check.findings.emplace_back(findingOf(entry, document, publisher));
        check.unchecked += finding.status == Status::NotCovered ? 1 : 0;
    }
    return check;
}

std::optional<QString> RuleCalls::answer(const markup::RuleCall& call) {
    const auto isUnknown = [](const QString& input) { return input.contains(markup::unknownText); };
    if ((!m_publisher.book().has(call.id) && !looksLikeOurId(call.id)) ||
        std::ranges::any_of(call.inputs, isUnknown)) {
        return std::nullopt;
    }
    Finding& finding = m_findings.emplace_back(Finding{Status::Unreadable, call.source});
    finding.subject = call.id;
    finding.found = (QStringList{call.id} + call.inputs).join(u'|');
    try {
        const publish::PublishedRule& published = m_publisher.rule(call.id);
        describeRule(finding, *published.rule);
        std::vector<Number> inputs;
        for (const QString& input : call.inputs) {
            // The wiki reads neither suffixes nor separators.
            bool isPlain = false;
            input.toDouble(&isPlain);
            if (!isPlain) {
                throw InputError(Cause::Syntax, WikiPaneText::tr("A call's inputs must be plain numbers."));
            }
            inputs.push_back(readNumber(input));
        }
        if (const QString objection = published.objectionTo(inputs); !objection.isEmpty()) {
            throw InputError(Cause::OutOfRange, objection);
        }
        finding.found = finding.expected = publish::shownByWiki(published.rule->evaluate(inputs).toDouble());
        finding.status = Status::Agrees;
        finding.remark = WikiPaneText::tr("The wiki works this out. Check its module or template too.");
        return finding.found;
    } catch (const InputError& error) {
        finding.remark = error.message();
        return std::nullopt;
    }
}

void RuleCalls::addFindings(const markup::Document& document, PageCheck& check) const {
    if (m_findings.empty()) {
        return;
    }
    const auto startOf = [](const Finding& finding) { return finding.span.start; };
    std::vector<Finding> added;
    for (Finding call : m_findings) {
        call.line = document.lineAt(call.span.start);
        // A figure that is computed from a call starts at the call, or at the #expr around it.
        const auto next = std::ranges::upper_bound(check.findings, call.span.start, {}, startOf);
        Finding* same = next == check.findings.begin() ? nullptr : &*std::prev(next);
        if (same && (markup::endOf(same->span) < markup::endOf(call.span) || same->status == Status::NotCovered)) {
            same = nullptr;
        }
        if (call.status == Status::Agrees && same && same->status <= Status::Doubtful) {
            continue;
        }
        check.unchecked -= call.status == Status::Agrees && check.unchecked > 0 ? 1 : 0;
        if (same && same->status != Status::Missing) {
            call.span = same->span;
            *same = std::move(call);
        } else {
            added.push_back(std::move(call));
        }
    }
    check.findings.insert(check.findings.end(), added.begin(), added.end());
    std::ranges::stable_sort(check.findings, {}, startOf);
}

} // namespace tower::wiki
