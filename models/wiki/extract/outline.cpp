#include "models/wiki/extract/outline.h"

#include "models/common/names.h"
#include "models/wiki/extract/sentence_context.h"

#include <algorithm>

namespace tower::wiki {
namespace {

using Kind = markup::Block::Kind;

/// The rank of a line that is a heading only by its looks, below that of every real heading.
constexpr int bareHeadingLevel = 100;

markup::Excerpt lastLineOf(const markup::Excerpt& text) {
    return text.mid(text.text().lastIndexOf(u'\n') + 1);
}

markup::Excerpt firstLineOf(const markup::Excerpt& text) {
    return text.mid(0, text.text().indexOf(u'\n'));
}

} // namespace

Outline::Outline(const markup::Document& document, DecimalMark mark, const Setting& page,
                 const markup::Excerpt& title)
    : m_document(document), m_mark(mark), m_page(page) {
    m_page = underHeading(title, page);
    // The title is no part of the text, so a number in it can never be accounted for.
    for (Word& word : m_page.surroundings) {
        word.isNumber = false;
    }
    m_page = m_page.within(openingSetting());
}

/// Pasted text has no title, but its first sentences or its infobox say which part of the game it is about.
Setting Outline::openingSetting() const {
    constexpr size_t openingBlocks = 3;
    for (const markup::Block& block :
         std::span(m_document.blocks).first(std::min(m_document.blocks.size(), openingBlocks))) {
        markup::Excerpt text(m_document, block.text);
        if (block.kind == Kind::Table) {
            // An infobox's caption is the template's name, and then the name of its subject.
            const markup::Excerpt caption(m_document,
                                          m_document.tables.at(static_cast<size_t>(block.level)).caption);
            if (caption.textKind() != markup::TextKind::Unseen) {
                break;
            }
            text = caption.mid(caption.text().indexOf(u'\n') + 1);
        } else if (block.kind == Kind::Paragraph) {
            text = text.mid(0, sentenceEnd(text.text(), 0));
        } else {
            break;
        }
        const Setting opening = headingSetting(Sentence(text, m_mark));
        const Terms& place = opening.subject[placeFamily];
        if (place.any()) {
            const bool isForeign = place == termOf(Role::Foreign) && m_page.subject[placeFamily].none();
            return {.subject = {place}, .exclusion = isForeign ? opening.exclusion : std::nullopt};
        }
    }
    return {};
}

Setting Outline::underHeading(const markup::Excerpt& heading, const Setting& outer) const {
    constexpr qsizetype longestTitle = 60;
    Setting own = headingSetting(Sentence(heading, m_mark));
    own.title = nameKey(heading.text().left(longestTitle));
    Setting whole = own.within(outer);
    // "Adventure" inside a section on another part of the game is ours again, but not on another part's own page.
    const bool isOursAgain = own.subject[placeFamily].any() && !own.exclusion &&
                             has(outer.subject[placeFamily], Role::Foreign) && outer.title != m_page.title;
    if (isOursAgain) {
        whole.exclusion.reset();
    }
    return whole;
}

/// Only the last sentence leads in, but those before it may have named its subject.
Setting Outline::leadInSetting(const markup::Excerpt& text) const {
    Setting setting;
    for (qsizetype start = 0; start < text.text().size();) {
        const qsizetype end = sentenceEnd(text.text(), start);
        const Sentence sentence(text.mid(start, end - start), m_mark);
        const bool leadsIn = end == text.text().size() && !text.text().endsWith(u'.');
        setting = (leadsIn ? headingSetting(sentence) : earlierSentenceSetting(sentence)).within(setting);
        start = end;
    }
    return setting;
}

const Setting& Outline::sectionSetting() {
    const Setting* outer = &m_page;
    for (Entry& heading : m_headings) {
        if (!heading.setting) {
            heading.setting = underHeading(heading.text, *outer);
        }
        outer = &*heading.setting;
    }
    return *outer;
}

void Outline::closeWhatEndsAt(const markup::Block& block) {
    // A lead-in, at level 0, reaches any block but a heading. An item reaches only those that are nested deeper.
    int depth = block.kind == Kind::Heading ? 0 : 1;
    if (block.kind == Kind::Item) {
        depth = block.level;
    }
    while (!m_parents.empty() && m_parents.back().level >= depth) {
        m_parents.pop_back();
    }
    while (block.kind == Kind::Heading && !m_headings.empty() && m_headings.back().level >= block.level) {
        m_headings.pop_back();
    }
}

Setting Outline::settingOf(const markup::Block& block) {
    closeWhatEndsAt(block);
    const Setting* outer = &sectionSetting();
    for (Entry& parent : m_parents) {
        if (!parent.setting) {
            parent.setting = leadInSetting(parent.text).within(*outer);
        }
        outer = &*parent.setting;
    }
    return *outer;
}

/// Headings without markup have no ranks, so each keeps the part of the game that the one before it named.
void Outline::addHeading(const markup::Excerpt& heading, int level) {
    if (level != bareHeadingLevel || m_headings.empty() || m_headings.back().level != bareHeadingLevel) {
        m_headings.push_back({heading, level});
        return;
    }
    const Setting before = sectionSetting();
    m_headings.pop_back();
    Setting kept{.mentioned = before.mentioned, .subject = {before.subject[placeFamily]}};
    if ((termsIn(heading.text()) & Vocabulary::builtIn().families[placeFamily]).none()) {
        kept.exclusion = before.exclusion;
    }
    m_headings.push_back({heading, level, underHeading(heading, kept.within(sectionSetting()))});
}

void Outline::pass(const markup::Block& block) {
    closeWhatEndsAt(block);
    const markup::Excerpt text(m_document, block.text);
    if (block.kind == Kind::Item) {
        m_parents.push_back({text, block.level});
        return;
    }
    m_parents.clear();
    if (block.kind == Kind::Heading) {
        addHeading(text, block.level);
    } else if (block.kind == Kind::Paragraph) {
        const markup::Excerpt first = firstLineOf(text);
        const markup::Excerpt last = lastLineOf(text);
        if (looksLikeTitle(first.text())) {
            addHeading(first, bareHeadingLevel);
        }
        if (last.span().start != first.span().start && looksLikeTitle(last.text())) {
            addHeading(last, bareHeadingLevel);
        } else if (text.text().endsWith(u':')) {
            m_parents.push_back({text, 0});
        }
    }
}

} // namespace tower::wiki
