#pragma once

#include "models/wiki/judging/figure_judge.h"
#include "models/wiki/typed_formulas.h"
#include "models/wiki/words/fact_match.h"

#include <set>

namespace tower::wiki {

/// For all revisions of a file together.
inline constexpr size_t maxFindings = 1'000'000;
/// For the numbers that one page shows, and for its findings. Correcting holds two checks of a page at once, and
/// with this many they are small, and quickly freed when the check is cancelled.
inline constexpr size_t maxPageFigures = 100'000;

struct CheckOptions {
    /// Otherwise unchecked numbers are only counted.
    bool listsUnchecked = false;
    Pairings pairings = {};
};

struct InTable {
    /// Of its column.
    QString heading = {};
    bool isInSeries = false;
};

/// Gathers the findings of one document, and then accounts for every number that they leave.
class Ledger {
public:
    /// Throws InputError if the page shows too many numbers, before any time is spent on them.
    Ledger(const FigureJudge& judge, const CheckOptions& options, const TypedFormulas& typed)
        : m_judge(judge), m_options(options), m_typed(typed), m_numbers(visibleNumbers()) {}

    /// Throws InputError beyond the limit.
    void add(Finding finding);
    /// For a distance or a level that the page may only be giving other figures for. Then the finding is dropped.
    void addUnlessInput(Finding finding) { m_perhapsInputs.push_back(std::move(finding)); }
    /// For a difference that may be another game's figure. It stands only if enough else on the page agrees.
    void addIfPageIsOurs(Finding finding) { m_perhapsForeign.push_back(std::move(finding)); }
    /// For a difference in prose. It falls only on a page of many numbers, none of which agrees.
    void addUnlessPageIsForeign(Finding finding) { m_inProse.push_back(std::move(finding)); }
    /// The inputs at which a figure was held against the fact are accounted for with it.
    void useInputs(const Fact& fact, const Inputs& inputs);
    /// Why the numbers in an excerpt were left unchecked, and what they might be.
    void pass(const markup::Excerpt& written, const QString& place, const Fact* guess, const Topic& topic,
              const InTable& cell = {});
    /// Headings come up again under each title in their table, and are checked only the first time.
    bool hasSeen(const markup::Excerpt& label) { return !m_labels.insert(label.span().start).second; }
    void skipColumn(const QString& heading) { m_check.uncheckedColumns += heading; }
    void notePairedColumn(const QString& heading) { m_check.pairedColumns += placeOfColumn(heading); }

    /// Whether anything will be done with places, which take time to name.
    bool needsPlaces() const { return m_options.listsUnchecked || !m_options.pairings.isEmpty(); }
    /// Empty if the editor has said nothing of the place, and null if it is none of our rules.
    std::optional<const Fact*> pairedAt(const QString& place) const;
    size_t size() const {
        return m_check.findings.size() + m_perhapsInputs.size() + m_perhapsForeign.size() + m_inProse.size();
    }
    void reserve(size_t more);

    /// What some part of a document added.
    struct Entries {
        /// One for each of the ledger's lists.
        std::array<std::vector<Finding>, 4> findings;
        QStringList uncheckedColumns;
        /// For each visible letter of the part.
        std::vector<bool> accounted;
    };
    Entries record(Span visible, const std::function<void()>& check);
    /// For the same text, which now starts here.
    void repeat(Entries entries, qsizetype visibleStart);

    PageCheck close();

private:
    struct Pass {
        Span visible;
        QString place;
        QString fact;
        QString remark;
        InTable cell = {};
    };

    std::array<std::vector<Finding>*, 4> lists() {
        return {&m_check.findings, &m_perhapsInputs, &m_perhapsForeign, &m_inProse};
    }
    void account(Span visible);
    std::vector<Span> visibleNumbers() const;
    void doubtPageWithoutAgreement();
    void accountForNumbers();
    Finding unchecked(const markup::Excerpt& number) const;

    const FigureJudge& m_judge;
    const CheckOptions& m_options;
    const TypedFormulas& m_typed;
    std::vector<Span> m_numbers;
    PageCheck m_check;
    std::vector<Finding> m_perhapsInputs;
    std::vector<Finding> m_perhapsForeign;
    std::vector<Finding> m_inProse;
    std::vector<Pass> m_passes;
    std::set<qsizetype> m_labels;
    /// For each visible letter.
    std::vector<bool> m_accounted = std::vector<bool>(static_cast<size_t>(m_judge.document.visible.size()));
};

/// Why a figure was not checked, if there is more to say than that no rule covers it.
QString passingRemark(const Fact* guess, const Topic& topic);

} // namespace tower::wiki
