#pragma once

#include "models/wiki/extract/setting.h"

namespace tower::wiki {

/// Follows a document block by block, and knows what the headings, lead-ins and list items above each block say of
/// it. A paragraph says nothing of the next one, unless it ends in a colon.
class Outline {
public:
    /// `page` is what holds for the whole page. The title is the page's own, where an export gives one.
    Outline(const markup::Document& document, DecimalMark mark, const Setting& page, const markup::Excerpt& title);

    /// Call these two for each block in turn: the first before reading it, and the second after.
    Setting settingOf(const markup::Block& block);
    void pass(const markup::Block& block);

private:
    struct Entry {
        markup::Excerpt text;
        int level = 0;
        /// It is read only once a figure under it needs it.
        std::optional<Setting> setting = {};
    };

    Setting openingSetting() const;
    Setting underHeading(const markup::Excerpt& heading, const Setting& outer) const;
    Setting leadInSetting(const markup::Excerpt& text) const;
    const Setting& sectionSetting();
    void closeWhatEndsAt(const markup::Block& block);
    void addHeading(const markup::Excerpt& heading, int level);

    const markup::Document& m_document;
    DecimalMark m_mark;
    Setting m_page;
    std::vector<Entry> m_headings;
    /// The paragraph that leads in, at level 0, then the list items that the next block is inside.
    std::vector<Entry> m_parents;
};

} // namespace tower::wiki
