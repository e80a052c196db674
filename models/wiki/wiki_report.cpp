#include "models/wiki/wiki_report.h"

#include "models/common/text.h"

#include <QMap>

#include <algorithm>
#include <array>

namespace tower {
namespace {

Cell textCell(const QString& text) {
    return text.isEmpty() ? Cell(Missing{}) : Cell(Label{text});
}

/// A page may hold a figure twice, so each is also known by its place among its like.
QMap<std::pair<QString, int>, const Finding*> figuresOf(const PageCheck& check) {
    QMap<std::pair<QString, int>, const Finding*> figures;
    QHash<QString, int> seen;
    for (const Finding& finding : check.findings) {
        if (!finding.ruleId.isEmpty() || finding.adoption) {
            figures.insert({finding.subject, seen[finding.subject]++}, &finding);
        }
    }
    return figures;
}

bool isBroken(const PageCheck& check) {
    return check.findings.size() == 1 && check.findings.front().status == Status::Unreadable &&
           check.findings.front().ruleId.isEmpty();
}

} // namespace

Label statusCell(Status status) {
    const std::array labels{Label{Text::tr("agrees"), "agrees"}, Label{Text::tr("differs"), "differs"},
                            Label{Text::tr("uncertain"), "uncertain"}, Label{Text::tr("unreadable"), "unreadable"},
                            Label{Text::tr("not covered"), "not_covered"}};
    return labels.at(static_cast<size_t>(status));
}

QString verdictText(const Rulebook& book, const Finding& finding) {
    const bool yours = finding.provenance && finding.provenance->overridden;
    const QString date = book.date().toString(Qt::ISODate);
    switch (finding.status) {
    case Status::Agrees:
        return yours ? Text::tr("Agrees with your override") : Text::tr("Agrees with the rules of %1").arg(date);
    case Status::Differs:
        return yours ? Text::tr("Differs from your override") : Text::tr("Differs from the rules of %1").arg(date);
    case Status::Uncertain:
        return Text::tr("The page itself is unsure");
    case Status::Unreadable:
        return Text::tr("Cannot be read");
    case Status::NotCovered:
        break;
    }
    return Text::tr("Not checked");
}

Table findingsTable(const Rulebook& book, std::span<const Revision> revisions, std::span<const PageCheck> checks) {
    struct Entry {
        const Revision& revision;
        const Finding& finding;
    };
    std::vector<Entry> entries;
    std::array<qint64, statusCount> counts{};
    QStringList unchecked;
    for (size_t index = 0; index < checks.size(); ++index) {
        unchecked += checks[index].uncheckedColumns;
        for (const Finding& finding : checks[index].findings) {
            entries.push_back({revisions[index], finding});
            ++counts.at(static_cast<size_t>(finding.status));
        }
    }
    Table table{"wiki-check", Text::tr("Findings"), static_cast<int>(entries.size())};
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, entries, cellOf);
    };
    add("page", Text::tr("Page"), [](const Entry& entry) { return textCell(entry.revision.page); });
    add("revision", Text::tr("Revision"), [](const Entry& entry) { return cellOr(entry.revision.id); });
    add("line", Text::tr("Line"), [](const Entry& entry) { return qint64(entry.finding.line); });
    add("rule", Text::tr("Rule"), [](const Entry& entry) { return textCell(entry.finding.ruleId); });
    std::array<Label, statusCount> statuses;
    for (size_t status = 0; status < statuses.size(); ++status) {
        statuses.at(status) = statusCell(static_cast<Status>(status));
        table.summary.push_back({statuses.at(status).id, statuses.at(status).text, counts.at(status)});
    }
    add("status", Text::tr("Status"),
        [&](const Entry& entry) { return statuses.at(static_cast<size_t>(entry.finding.status)); });
    add("found", Text::tr("On the page"), [](const Entry& entry) { return textCell(entry.finding.found); });
    add("expected", Text::tr("In the rules"), [](const Entry& entry) { return textCell(entry.finding.expected); });
    add("figure", Text::tr("Figure"), [](const Entry& entry) { return textCell(entry.finding.subject); });
    add("remark", Text::tr("Remark"), [](const Entry& entry) { return textCell(entry.finding.remark); });

    if (counts.at(static_cast<size_t>(Status::NotCovered)) == table.rowCount) {
        table.notes += Text::tr("Nothing to check: the text has no figure that the rules cover.");
    } else if (counts.at(static_cast<size_t>(Status::Differs)) > 0) {
        table.notes +=
            Text::tr("A figure that differs, differs from the rules of %1. The game may have changed since.")
                .arg(book.date().toString(Qt::ISODate));
    }
    if (unchecked.removeDuplicates(); !unchecked.isEmpty()) {
        table.notes += Text::tr("Columns not checked: %1.").arg(unchecked.join(", "));
    }
    return table;
}

std::vector<FigureChange> figureChanges(std::span<const Revision> revisions, std::span<const PageCheck> checks) {
    std::vector<FigureChange> changes;
    std::optional<size_t> previous;
    for (size_t index = 0; index < checks.size(); ++index) {
        if (isBroken(checks[index])) {
            continue;
        }
        const auto earlier = std::exchange(previous, index);
        if (!earlier || revisions[*earlier].page != revisions[index].page) {
            continue;
        }
        const auto first = std::ssize(changes);
        auto before = figuresOf(checks[*earlier]);
        const auto after = figuresOf(checks[index]);
        for (const auto& [figure, now] : after.asKeyValueRange()) {
            const Finding* then = before.take(figure);
            // The same value in another spelling is no change.
            if (!then ||
                (then->found != now->found && (then->status != Status::Agrees || now->status != then->status))) {
                changes.push_back({index, then, now});
            }
        }
        for (const Finding* removed : std::as_const(before)) {
            changes.push_back({index, removed, nullptr});
        }
        std::stable_sort(changes.begin() + first, changes.end(),
                         [](const FigureChange& left, const FigureChange& right) {
                             return (left.after ? left.after : left.before)->line <
                                    (right.after ? right.after : right.before)->line;
                         });
    }
    return changes;
}

Table historyTable(std::span<const Revision> revisions, const std::vector<FigureChange>& changes) {
    Table table{"wiki-history", Text::tr("History"), static_cast<int>(changes.size())};
    using Change = const FigureChange&;
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, changes, cellOf);
    };
    const auto foundIn = [](const Finding* finding) { return textCell(finding ? finding->found : QString()); };
    const auto either = [](Change change) { return change.after ? change.after : change.before; };
    add("page", Text::tr("Page"), [&](Change change) { return textCell(revisions[change.revision].page); });
    add("revision", Text::tr("Revision"), [&](Change change) { return cellOr(revisions[change.revision].id); });
    add("time", Text::tr("Time (UTC)"), [&](Change change) {
        return textCell(revisions[change.revision].time.toUTC().toString("yyyy-MM-dd HH:mm"));
    });
    add("editor", Text::tr("Editor"), [&](Change change) { return textCell(revisions[change.revision].editor); });
    add("rule", Text::tr("Rule"), [&](Change change) { return textCell(either(change)->ruleId); });
    add("before", Text::tr("Before"), [&](Change change) { return foundIn(change.before); });
    add("after", Text::tr("After"), [&](Change change) { return foundIn(change.after); });
    add("status", Text::tr("Status"), [](Change change) {
        return change.after ? statusCell(change.after->status) : Label{Text::tr("removed"), "removed"};
    });
    add("figure", Text::tr("Figure"), [&](Change change) { return textCell(either(change)->subject); });
    add("comment", Text::tr("Edit summary"),
        [&](Change change) { return textCell(revisions[change.revision].comment); });
    if (changes.empty()) {
        table.notes += Text::tr("No edit changed a figure that the rules cover.");
    }
    return table;
}

} // namespace tower
