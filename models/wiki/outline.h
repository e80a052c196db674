#pragma once

#include "models/wiki/judging/figure_judge.h"

namespace tower::wiki {

/// Follows a document block by block, and knows what the titles, lead-ins and list items above each say of it.
class Outline {
public:
    /// The title is the page's, where an export gives one.
    Outline(const FigureJudge& judge, const markup::Excerpt& pageTitle);

    /// For the block that comes next.
    Topic topicOf(const markup::Block& block);
    void pass(const markup::Block& block);

private:
    /// Read only once a figure under it needs that.
    struct Entry {
        markup::Excerpt text;
        int level = 0;
        std::optional<Topic> topic = {};
    };

    Topic readOpening(const markup::Excerpt& pageTitle) const;
    Topic titled(const markup::Excerpt& title, const Topic& outer) const;
    const Topic& sectionTopic();
    void closeAbove(const markup::Block& block);
    void addHeading(const markup::Excerpt& title, int level);

    const FigureJudge& m_judge;
    Topic m_page;
    std::vector<Entry> m_headings;
    /// The paragraph before a list or a table, then the items that the next one is inside.
    std::vector<Entry> m_parents;
};

} // namespace tower::wiki
