// These functions write the module or the template, and read one back. All of it is English, as the wiki is.
#pragma once

#include "models/publish/publisher.h"

namespace tower::publish {

struct Publication {
    /// These rules can be published. They are in the rulebook's order.
    std::vector<const PublishedRule*> rules;
    /// There is a sentence for each rule that cannot, with its id and the reason.
    QStringList refusals;
};

/// Sorts the rules of these ids into those that can be published and those that cannot. A module also gets the
/// rules that they call. Throws InputError for an unknown id.
Publication publicationOf(Publisher& publisher, const QStringList& ids);

QString sourceText(const Publication& publication, const WikiPage& page);
/// Returns wikitext for the page's /doc subpage.
QString usageText(const Publication& publication, const WikiPage& page);
/// Returns one rule as it stands in the source, with its comment.
QString entryOf(const PublishedRule& published, Target target);

/// One rule in the source of a module or a template of ours.
struct SourceEntry {
    Target target = Target::Lua;
    QString id;
    /// This is the formula that its comment gives, if it has one.
    QString formula;
    /// Both spans end where the code does. The first includes the comment.
    Span whole;
    Span code;
};

/// The result is empty for any other text.
std::vector<SourceEntry> entriesIn(const QString& text);

} // namespace tower::publish
