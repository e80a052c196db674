#pragma once

#include "models/common/progress.h"
#include "models/markup/page_file.h"
#include "models/wiki/ledger.h"
#include "models/wiki/tables/table_memory.h"

namespace tower::wiki {

/// Checks texts against one rulebook. It keeps what it works out, so many revisions take little longer than they
/// take to read.
class PageChecker {
public:
    explicit PageChecker(RulebookPtr book, CheckOptions options = {});

    /// Both throw InputError, with the line, for a text that is beyond a limit.
    markup::Document read(const markup::Revision& revision) const;
    PageCheck check(const markup::Document& document, const QString& title, const Progress& progress);
    /// In an export, such a revision is one unreadable finding instead, since the others can still be checked.
    PageCheck check(const markup::Revision& revision, const Progress& progress);
    /// The same for each, on several cores.
    std::vector<PageCheck> checkEach(std::span<const markup::Revision> revisions, const Progress& progress);

private:
    RulebookPtr m_book;
    std::shared_ptr<const Vocabulary> m_vocabulary;
    CheckOptions m_options;
    TypedFormulas m_typed;
    Claims m_claims;
    TableMemory m_tables;
    /// For the other cores, since claims are not shared.
    std::vector<std::unique_ptr<PageChecker>> m_helpers;
};

/// A check for each revision of a file, in the file's order of revisions.
struct FileCheck {
    markup::PageFile file;
    std::vector<PageCheck> checks;
};

/// Checks each revision as it is read, and keeps none of their texts.
FileCheck checkFile(PageChecker& checker, QByteArray bytes, const Progress& progress);
std::vector<PageCheck> checkRevisions(PageChecker& checker, std::span<const markup::Revision> revisions,
                                      Progress& progress);

/// What to offer as the source of a figure adopted from there.
QString adoptionSource(const markup::Revision& from);
/// The rules with the page's value as an override. Throws InputError if the rule cannot take it.
RulebookPtr withAdopted(const Rulebook& book, const Adoption& adoption, const QString& source);

/// Whether its column calls for a formula: no rule covers it, or adopting it cell by cell would pile up exceptions.
bool invitesFit(const PageCheck& check, const Finding& finding);

} // namespace tower::wiki
