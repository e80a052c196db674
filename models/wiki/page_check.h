#pragma once

#include "models/common/progress.h"
#include "models/markup/page_file.h"
#include "models/markup/rule_call.h"
#include "models/publish/publisher.h"
#include "models/wiki/compare/comparison.h"
#include "models/wiki/match/pairings.h"

namespace tower::wiki {

/// For all revisions of a file together.
inline constexpr size_t maxFindings = 1'000'000;

struct CheckOptions {
    /// Otherwise unchecked numbers are only counted.
    bool listsUnchecked = false;
    Pairings pairings = {};
};

/// Checks texts against one rulebook, in five stages with a plain value between each two. Take the sentence "At
/// distance 20, enemies have 11 health" on a page about Adventure:
///
/// 1. extract/ finds the mention "11", with the label "enemies have ... health" and the input "distance 20".
/// 2. match/ finds by these words alone that it is the enemies' health.
/// 3. compare/ finds by numbers alone that the rules have 9 there.
/// 4. decide/ goes through its reasons for doubt. None applies, so the figure differs. After "Under the curse," it
///    would be doubtful, since "curse" is an unknown word.
/// 5. correct/ offers to replace "11" by "9".
class PageChecker {
public:
    explicit PageChecker(RulebookPtr book, CheckOptions options = {});

    /// Throws InputError, with the line, for a text that is beyond a limit or broken. For a revision of an export,
    /// `check` gives one unreadable finding instead, since the other revisions can still be checked.
    static markup::Document read(const markup::Revision& revision, const markup::CallAnswer& answer = {});
    PageCheck check(const markup::Revision& revision, const Progress& progress);
    /// The same for each, on several cores.
    std::vector<PageCheck> checkEach(std::span<const markup::Revision> revisions, const Progress& progress);

private:
    PageCheck checkRevision(const markup::Revision& revision);

    RulebookPtr m_book;
    std::shared_ptr<const Facts> m_facts;
    CheckOptions m_options;
    PairedFacts m_paired;
    Comparer m_comparer;
    /// This knows which inputs a call may have. They are the same for a module and a template.
    publish::Publisher m_publisher;
    /// One for each other core, since a Comparer serves one thread.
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
