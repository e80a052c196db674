#include "models/wiki/wiki_report.h"

#include "models/common/progress.h"
#include "models/common/text.h"

#include <QMap>

#include <algorithm>
#include <array>

namespace tower::wiki {
namespace {

Cell textCell(const QString& text) {
    return text.isEmpty() ? Cell(Missing{}) : Cell(Label{text});
}

std::array<Label, statusCount> statusCells() {
    return {
        Label{WikiPaneText::tr("agrees"), "agrees"},         Label{WikiPaneText::tr("differs"), "differs"},
        Label{WikiPaneText::tr("doubtful"), "doubtful"},     Label{WikiPaneText::tr("uncertain"), "uncertain"},
        Label{WikiPaneText::tr("unreadable"), "unreadable"}, Label{WikiPaneText::tr("not covered"), "not_covered"},
        Label{WikiPaneText::tr("unchecked"), "unchecked"},   Label{WikiPaneText::tr("missing"), "missing"}};
}

/// A page may hold a figure twice, so each is also known by its place among its like.
QMap<std::pair<QString, int>, const Finding*> figuresOf(const PageCheck& check) {
    QMap<std::pair<QString, int>, const Finding*> figures;
    QHash<QString, int> seen;
    for (const Finding& finding : check.findings) {
        Progress::checkCurrent();
        if (!finding.ruleId.isEmpty() || finding.adoption) {
            figures.insert({finding.subject, seen[finding.subject]++}, &finding);
        }
    }
    return figures;
}

struct Entry {
    const QString* file;
    const markup::Revision* revision;
    const Finding* finding;
};

Table findingRows(std::span<const Entry> entries, bool explains) {
    Table table{"wiki-check", WikiPaneText::tr("Findings"), static_cast<int>(entries.size())};
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, entries, cellOf);
    };
    const auto addText = [&](const QString& key, const QString& title, QString Finding::* text) {
        add(key, title, [&](const Entry& entry) { return textCell(entry.finding->*text); });
    };
    const auto statuses = statusCells();
    add("page", WikiPaneText::tr("Page"), [](const Entry& entry) { return textCell(entry.revision->page); });
    add("revision", WikiPaneText::tr("Revision"), [](const Entry& entry) { return cellOr(entry.revision->id); });
    add("line", WikiPaneText::tr("Line"), [](const Entry& entry) { return qint64(entry.finding->line); });
    addText("rule", WikiPaneText::tr("Rule"), &Finding::ruleId);
    add("status", WikiPaneText::tr("Status"),
        [&](const Entry& entry) { return statuses.at(static_cast<size_t>(entry.finding->status)); });
    addText("found", WikiPaneText::tr("On the page"), &Finding::found);
    addText("expected", WikiPaneText::tr("In the rules"), &Finding::expected);
    addText("figure", WikiPaneText::tr("Figure"), &Finding::subject);
    addText("remark", WikiPaneText::tr("Remark"), &Finding::remark);
    if (explains) {
        add("reason", WikiPaneText::tr("Reason"),
            [](const Entry& entry) { return textCell(reasonText(*entry.finding)); });
        addText("doubt", WikiPaneText::tr("Kind of doubt"), &Finding::doubt);
    }
    add("file", WikiPaneText::tr("File"), [](const Entry& entry) { return textCell(*entry.file); });
    return table;
}

} // namespace

Label statusCell(Status status) {
    return statusCells().at(static_cast<size_t>(status));
}

QString verdictText(const Rulebook& book, const Finding& finding) {
    const bool yours = finding.provenance && finding.provenance->overridden;
    const QString date = book.date().toString(Qt::ISODate);
    if (finding.status <= Status::Differs &&
        (finding.provenance == &typedProvenance() || isOwnRule(finding.ruleId))) {
        return finding.status == Status::Agrees ? WikiPaneText::tr("Agrees with your formula")
                                                : WikiPaneText::tr("Differs from your formula");
    }
    switch (finding.status) {
    case Status::Agrees:
        return yours ? WikiPaneText::tr("Agrees with your override")
                     : WikiPaneText::tr("Agrees with the rules of %1").arg(date);
    case Status::Differs:
        return yours ? WikiPaneText::tr("Differs from your override")
                     : WikiPaneText::tr("Differs from the rules of %1").arg(date);
    case Status::Doubtful:
        return WikiPaneText::tr("May differ, if we have understood the page");
    case Status::Uncertain:
        return WikiPaneText::tr("The page itself is unsure");
    case Status::Unreadable:
        return WikiPaneText::tr("Cannot be read");
    case Status::Missing:
        return WikiPaneText::tr("Something is missing");
    case Status::NotCovered:
    case Status::Unchecked:
        break;
    }
    return WikiPaneText::tr("Not checked");
}

QString coverageText(qint64 numbers, qint64 unchecked) {
    return WikiPaneText::tr("%1 of %n number(s) checked", nullptr, static_cast<int>(numbers))
        .arg(QLocale().toString(numbers - unchecked));
}

QString reasonText(const Finding& finding) {
    if (finding.status == Status::Differs) {
        return WikiPaneText::tr(
            "We understand every word that bears on this figure, and found no reason for doubt.");
    }
    return finding.reason;
}

LongTable findingsTable(const Rulebook& book, std::span<const CheckedFile> files, FindingsStyle style) {
    const auto entries = std::make_shared<std::vector<Entry>>();
    std::array<qint64, statusCount> counts{};
    qint64 numbers = 0;
    qint64 unchecked = 0;
    QStringList columns;
    QStringList lacking;
    for (const CheckedFile& file : files) {
        for (size_t index = 0; index < file.checks.size(); ++index) {
            const PageCheck& check = file.checks[index];
            const markup::Revision& revision = file.revisions[index];
            columns += check.uncheckedColumns;
            numbers += check.numbers;
            unchecked += check.unchecked;
            // What a page lacked in earlier revisions is no news.
            const bool isLatest =
                index + 1 == file.checks.size() || file.revisions[index + 1].page != revision.page;
            for (const Finding& finding : check.findings) {
                ++counts.at(static_cast<size_t>(finding.status));
                if (finding.status != Status::Missing || style.listsMissingAsRows) {
                    entries->push_back({&file.name, &revision, &finding});
                } else if (isLatest) {
                    const QString line =
                        WikiPaneText::tr("Line %1: %2")
                            .arg(QString::number(finding.line), finding.subject + ". " + finding.remark);
                    lacking += QStringList{files.size() > 1 ? file.name : QString(), revision.page, line}
                                   .join(u' ')
                                   .simplified();
                }
            }
        }
    }
    Table outline = findingRows({}, style.explains);
    for (size_t status = 0; status <= static_cast<size_t>(Status::NotCovered); ++status) {
        const Label label = statusCell(static_cast<Status>(status));
        outline.summary.push_back({label.id, label.text, counts.at(status)});
    }
    outline.summary.push_back({"numbers", WikiPaneText::tr("numbers"), numbers});
    outline.summary.push_back({"unchecked", WikiPaneText::tr("unchecked"), unchecked});
    if (std::all_of(counts.begin(), counts.begin() + static_cast<int>(Status::NotCovered),
                    [](qint64 count) { return count == 0; })) {
        outline.notes += WikiPaneText::tr("Nothing to check: the text has no figure that the rules cover.");
    } else if (counts.at(static_cast<size_t>(Status::Differs)) > 0) {
        outline.notes +=
            WikiPaneText::tr(
                "A figure that differs, differs from the rules of %1. The game may have changed since.")
                .arg(book.date().toString(Qt::ISODate));
    }
    outline.notes += lacking;
    if (columns.removeDuplicates(); !columns.isEmpty()) {
        outline.notes += WikiPaneText::tr("Columns not checked: %1.").arg(columns.join(", "));
    }
    return {outline, static_cast<int>(entries->size()), [entries, style](int first, int count) {
                return findingRows(
                    std::span(*entries).subspan(static_cast<size_t>(first), static_cast<size_t>(count)),
                    style.explains);
            }};
}

std::vector<FigureChange> figureChanges(std::span<const markup::Revision> revisions,
                                        std::span<const PageCheck> checks) {
    std::vector<FigureChange> changes;
    std::optional<size_t> previous;
    for (size_t index = 0; index < checks.size(); ++index) {
        if (checks[index].isBroken) {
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
            Progress::checkCurrent();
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

Table historyTable(std::span<const markup::Revision> revisions, const std::vector<FigureChange>& changes) {
    Table table{"wiki-history", WikiPaneText::tr("History"), static_cast<int>(changes.size())};
    using Change = const FigureChange&;
    const auto add = [&](const QString& key, const QString& title, auto cellOf) {
        table.addPlain(key, title, changes, [&](Change change) {
            Progress::checkCurrent();
            return cellOf(change);
        });
    };
    const auto foundIn = [](const Finding* finding) { return textCell(finding ? finding->found : QString()); };
    const auto either = [](Change change) { return change.after ? change.after : change.before; };
    add("page", WikiPaneText::tr("Page"), [&](Change change) { return textCell(revisions[change.revision].page); });
    add("revision", WikiPaneText::tr("Revision"),
        [&](Change change) { return cellOr(revisions[change.revision].id); });
    add("time", WikiPaneText::tr("Time (UTC)"), [&](Change change) {
        return textCell(revisions[change.revision].time.toUTC().toString("yyyy-MM-dd HH:mm"));
    });
    add("editor", WikiPaneText::tr("Editor"),
        [&](Change change) { return textCell(revisions[change.revision].editor); });
    add("rule", WikiPaneText::tr("Rule"), [&](Change change) { return textCell(either(change)->ruleId); });
    add("before", WikiPaneText::tr("Before"), [&](Change change) { return foundIn(change.before); });
    add("after", WikiPaneText::tr("After"), [&](Change change) { return foundIn(change.after); });
    add("status", WikiPaneText::tr("Status"), [](Change change) {
        return change.after ? statusCell(change.after->status) : Label{WikiPaneText::tr("removed"), "removed"};
    });
    add("figure", WikiPaneText::tr("Figure"), [&](Change change) { return textCell(either(change)->subject); });
    add("comment", WikiPaneText::tr("Edit summary"),
        [&](Change change) { return textCell(revisions[change.revision].comment); });
    if (changes.empty()) {
        table.notes += WikiPaneText::tr("No edit changed a figure that the rules cover.");
    }
    return table;
}

} // namespace tower::wiki
