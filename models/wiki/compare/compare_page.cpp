#include "models/wiki/compare/compare_page.h"

#include "models/common/progress.h"
#include "models/wiki/compare/name_tables.h"
#include "models/wiki/compare/thresholds.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// This many figures of a column are enough to choose its fact and its convention.
constexpr size_t mostFiguresTried = 120;
/// Matches further down the list fit the words too badly to matter.
constexpr size_t mostMatchesTried = 12;
/// One figure can agree by chance, so it takes this many more to overrule the words or our own convention.
constexpr int convincingLead = 2;

/// Figures that stand for one fact: the cells of a column that share their words, or a single figure.
struct Series {
    std::vector<const Mention*> mentions;
    std::span<const Match> matches;
    const Match* chosen = nullptr;
    int agreements = 0;
};

bool ties(const Match& left, const Match& right) {
    return left.rank() == right.rank();
}

/// A list of as many figures as there are equal matches goes through them in order, as "1, 2, 3, 5, 8 and 13 skill
/// points" goes through the tiers of cards.
std::span<const Match> matchesOf(const Mention& mention, std::span<const Match> matches) {
    const auto equals =
        std::ranges::count_if(matches, [&](const Match& each) { return ties(each, matches.front()); });
    if (mention.listLength > 2 && equals == mention.listLength &&
        matches.front().fact->group == matches[static_cast<size_t>(equals) - 1].fact->group) {
        return matches.subspan(static_cast<size_t>(mention.placeInList), 1);
    }
    return matches.first(std::min(matches.size(), mostMatchesTried));
}

/// Compares the figures of one table, or one figure of prose.
class BlockComparer {
public:
    BlockComparer(std::span<const Mention> mentions, std::span<const std::shared_ptr<const MatchList>> lists,
                  Comparer& comparer)
        : m_mentions(mentions), m_lists(lists), m_comparer(comparer) {
        std::map<const Context*, size_t> byContext;
        for (size_t index = 0; index < mentions.size(); ++index) {
            const std::span<const Match> matches = matchesOf(mentions[index], lists[index]->matches);
            // Rows with one name, such as the three Golden Hearts, may each be another fact that does not vary.
            size_t series = m_series.size();
            if (!matches.empty() && matches.front().fact->input) {
                series = byContext.try_emplace(mentions[index].context.get(), series).first->second;
            }
            if (series == m_series.size()) {
                m_series.push_back({{}, matches});
            }
            if (m_series[series].mentions.size() < mostFiguresTried) {
                m_series[series].mentions.push_back(&mentions[index]);
            }
            m_seriesOf.push_back(series);
        }
    }

    void appendTo(std::vector<ComparedFigure>& figures) {
        chooseConvention();
        const size_t first = figures.size();
        for (size_t index = 0; index < m_mentions.size(); ++index) {
            Progress::checkCurrent();
            const Series& series = m_series[m_seriesOf[index]];
            if (series.chosen) {
                figures.push_back(compared(m_mentions[index], series));
            } else if (m_lists[index]->isPaired || m_mentions[index].cell) {
                figures.push_back({.mention = m_mentions[index], .isDisowned = m_lists[index]->isPaired});
            }
        }
        const std::span block = std::span(figures).subspan(first);
        const bool isOriginShown = std::ranges::any_of(block, [](const ComparedFigure& figure) {
            return countsLevels(figure) && (figure.comparison->agrees() ||
                                            inputFor(*figure.match.fact, *figure.mention.inputs)->first.isZero());
        });
        for (ComparedFigure& figure : block) {
            figure.hasUnknownOrigin = !isOriginShown && countsLevels(figure);
        }
    }

private:
    static bool countsLevels(const ComparedFigure& figure) {
        return figure.comparison && hasConventions(*figure.match.fact, *figure.mention.inputs);
    }

    bool agrees(const Mention& mention, const Match& match, Convention convention) const {
        const auto comparison = m_comparer.compare(mention, match, convention);
        return comparison && comparison->agrees();
    }

    /// Returns how many figures agree under this convention.
    int chooseFacts(Convention convention) {
        int total = 0;
        for (Series& series : m_series) {
            Progress::checkCurrent();
            series.chosen = nullptr;
            series.agreements = 0;
            for (const Match& match : series.matches) {
                const int needed =
                    series.chosen ? series.agreements + (ties(match, *series.chosen) ? 1 : convincingLead) : 0;
                if (match.fact->neverDecides || needed > std::ssize(series.mentions)) {
                    continue;
                }
                const auto agreements = static_cast<int>(std::ranges::count_if(
                    series.mentions, [&](const Mention* mention) { return agrees(*mention, match, convention); }));
                if (agreements >= needed) {
                    series.chosen = &match;
                    series.agreements = agreements;
                }
            }
            total += series.agreements;
        }
        return total;
    }

    /// How many of the figures are given for a level, and how many of those series have a figure that disagrees.
    std::pair<int, int> figuresByLevel() const {
        int figures = 0;
        int disagreeing = 0;
        for (const Series& series : m_series) {
            if (series.chosen && hasConventions(*series.chosen->fact, *series.mentions.front()->inputs)) {
                figures += static_cast<int>(series.mentions.size());
                disagreeing += static_cast<int>(series.mentions.size()) - series.agreements;
            }
        }
        return {figures, disagreeing};
    }

    void chooseConvention() {
        const int underOurs = chooseFacts({});
        const auto [figures, disagreeing] = figuresByLevel();
        if (disagreeing == 0) {
            return;
        }
        int toBeat = underOurs + std::min(figures, convincingLead) - 1;
        for (const Convention convention : std::span(conventions).subspan(1)) {
            if (const int agreements = chooseFacts(convention); agreements > toBeat) {
                toBeat = agreements;
                m_convention = convention;
            }
        }
        chooseFacts(m_convention);
    }

    ComparedFigure compared(const Mention& mention, const Series& series) const {
        ComparedFigure figure{mention, *series.chosen, m_comparer.compare(mention, *series.chosen, m_convention)};
        // Its place in a list that goes through a group of facts says whose figure it is.
        if (mention.listLength > 2 && series.matches.size() == 1 && figure.match.fact->group > 0) {
            figure.match.lacksSubject = false;
        }
        if (countsLevels(figure)) {
            figure.convention = m_convention;
        }
        if (!figure.comparison || !figure.comparison->differs()) {
            return figure;
        }
        Mention underOtherMark = mention;
        underOtherMark.mark = mention.mark == DecimalMark::Point ? DecimalMark::Comma : DecimalMark::Point;
        figure.agreesOtherwise = agrees(underOtherMark, *series.chosen, m_convention);
        for (const Match& match : series.matches) {
            const auto other = m_comparer.compare(mention, match, m_convention);
            if (!other) {
                continue;
            }
            figure.isAmbiguous |= series.agreements == 0 && ties(match, *series.chosen) &&
                                  other->expected() != figure.comparison->expected();
            figure.agreesOtherwise |=
                std::ranges::any_of(conventions, [&](Convention each) { return agrees(mention, match, each); });
        }
        return figure;
    }

    std::span<const Mention> m_mentions;
    std::span<const std::shared_ptr<const MatchList>> m_lists;
    Comparer& m_comparer;
    std::vector<Series> m_series;
    /// For each mention, the index of its series.
    std::vector<size_t> m_seriesOf;
    Convention m_convention;
};

} // namespace

ComparedPage comparePage(const Extraction& extraction, const PageMatches& matches, Comparer& comparer) {
    ComparedPage page;
    std::vector<bool> holdsNames;
    holdsNames.reserve(extraction.tables.size());
    for (size_t table = 0; table < extraction.tables.size(); ++table) {
        holdsNames.push_back(compareNameTable(extraction.tables[table], static_cast<int>(table), comparer, page));
    }
    const std::span mentions(extraction.mentions);
    for (size_t first = 0; first < mentions.size();) {
        const std::optional<CellPlace>& cell = mentions[first].cell;
        size_t end = first + 1;
        while (cell && end < mentions.size() && mentions[end].cell && mentions[end].cell->table == cell->table) {
            ++end;
        }
        if (!cell || !holdsNames[static_cast<size_t>(cell->table)]) {
            const size_t before = page.figures.size();
            BlockComparer(mentions.subspan(first, end - first), std::span(matches).subspan(first, end - first),
                          comparer)
                .appendTo(page.figures);
            if (cell) {
                compareThresholds(std::span(page.figures).subspan(before), comparer, page);
            }
        }
        first = end;
    }
    return page;
}

} // namespace tower::wiki
