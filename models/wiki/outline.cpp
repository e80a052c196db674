#include "models/wiki/outline.h"

#include "models/markup/token_lengths.h"
#include "models/wiki/prose_check.h"
#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// Below every real heading.
constexpr int bareTitleRank = 100;

markup::Excerpt lastLineOf(const markup::Excerpt& text) {
    return text.mid(text.text().lastIndexOf(u'\n') + 1);
}

markup::Excerpt firstLineOf(const markup::Excerpt& text) {
    return text.mid(0, text.text().indexOf(u'\n'));
}

} // namespace

Outline::Outline(const FigureJudge& judge, const markup::Excerpt& pageTitle)
    : m_judge(judge), m_page(readOpening(pageTitle)) {}

Topic Outline::titled(const markup::Excerpt& title, const Topic& outer) const {
    constexpr qsizetype longestName = 60;
    const Sentence sentence(title, m_judge.vocabulary, m_judge.mark);
    Topic topic = sentence.asTitle();
    topic.title = nameKey(title.text().left(longestName));
    // A section of ours inside one on another part of the game is ours again, but nothing inside an old one is.
    const bool isOursAgain = topic.chosen[placeFamily].any() && topic.excluding.isEmpty() &&
                             has(outer.chosen[placeFamily], Role::Foreign);
    Topic whole = topic.within(outer);
    const bool namesOurs = (whole.chosen[creatureFamily] | whole.chosen[thingFamily]).any();
    whole.isStrange =
        whole.chosen[placeFamily].none() &&
        (outer.isStrange || (!namesOurs && std::ranges::any_of(sentence.tokens(), &PageToken::isUnknown)));
    whole.excluding = isOursAgain && outer.title != m_page.title ? markup::Excerpt() : whole.excluding;
    return whole;
}

/// Pasted text has no title, but its first sentences or its infobox say as much.
Topic Outline::readOpening(const markup::Excerpt& pageTitle) const {
    constexpr size_t openingBlocks = 3;
    const markup::Document& document = m_judge.document;
    Topic page = pageTitle.isEmpty() ? Topic() : titled(pageTitle, {});
    for (const markup::Block& block :
         std::span(document.blocks).first(std::min(document.blocks.size(), openingBlocks))) {

        const markup::PageTable* table = block.kind == markup::Block::Kind::Table
                                             ? &document.tables.at(static_cast<size_t>(block.level))
                                             : nullptr;
        const markup::Excerpt text(document, table ? table->caption : block.text);
        const bool isInfobox = table && text.textKind() == markup::TextKind::Unseen;
        if (block.kind == markup::Block::Kind::Heading || block.kind == markup::Block::Kind::Item ||
            (table && !isInfobox)) {
            break;
        }
        const markup::Excerpt first = isInfobox ? text.mid(text.text().indexOf(u'\n') + 1)
                                                : text.mid(0, sentenceEnd(text.text(), 0, m_judge.vocabulary));
        Topic opening = Sentence(first, m_judge.vocabulary, m_judge.mark).asEarlierSentence();
        if (opening.chosen[placeFamily] == termOf(Role::Foreign) && page.chosen[placeFamily].none()) {
            opening.excluding = first;
        }
        if (markup::hasDigit(first.text())) {
            opening.chosen = {opening.chosen[placeFamily]};
        }
        page = page.within(opening);
    }
    return page;
}

const Topic& Outline::sectionTopic() {
    const Topic* outer = &m_page;
    for (Entry& heading : m_headings) {
        if (!heading.topic) {
            heading.topic = titled(heading.text, *outer);
        }
        outer = &*heading.topic;
    }
    return *outer;
}

void Outline::closeAbove(const markup::Block& block) {
    const int depth = block.kind == markup::Block::Kind::Item    ? block.level
                      : block.kind == markup::Block::Kind::Table ? 1
                                                                 : 0;
    while (!m_parents.empty() && m_parents.back().level >= depth) {
        m_parents.pop_back();
    }
    while (block.kind == markup::Block::Kind::Heading && !m_headings.empty() &&
           m_headings.back().level >= block.level) {
        m_headings.pop_back();
    }
}

Topic Outline::topicOf(const markup::Block& block) {
    // A paragraph goes on from one that ends in a colon.
    const bool isLedIn = block.kind == markup::Block::Kind::Paragraph && m_parents.size() == 1 &&
                         m_parents.back().level == 0 && m_parents.back().text.text().endsWith(u':');
    if (!isLedIn) {
        closeAbove(block);
    }
    const Topic* outer = &sectionTopic();
    for (Entry& parent : m_parents) {
        if (!parent.topic) {
            parent.topic = leadInTopic(m_judge, parent.text).within(*outer);
            // A paragraph that does not lead in says less of whose figures follow than the heading does.
            if (parent.level == 0 && parent.text.text().endsWith(u'.') && outer->chosen[creatureFamily].any()) {
                parent.topic->chosen[creatureFamily] = outer->chosen[creatureFamily];
            }
        }
        outer = &*parent.topic;
    }
    return *outer;
}

/// Titles without markup have no ranks, so each keeps the part of the game that the one before it named.
void Outline::addHeading(const markup::Excerpt& title, int level) {
    if (level == bareTitleRank && !m_headings.empty() && m_headings.back().level == bareTitleRank) {
        const Topic before = sectionTopic();
        m_headings.pop_back();
        Topic kept{before.mentioned, {before.chosen[placeFamily]}, {}, false, {}, before.excluding};
        kept.excluding = Sentence(title, m_judge.vocabulary, m_judge.mark).asTitle().chosen[placeFamily].any()
                             ? markup::Excerpt()
                             : kept.excluding;
        m_headings.push_back({title, level, titled(title, kept.within(sectionTopic()))});
    } else {
        m_headings.push_back({title, level});
    }
}

void Outline::pass(const markup::Block& block) {
    closeAbove(block);
    const markup::Excerpt text(m_judge.document, block.text);
    if (block.kind == markup::Block::Kind::Heading) {
        addHeading(text, block.level);
    } else if (block.kind == markup::Block::Kind::Table) {
        m_parents.clear();
    } else if (block.kind == markup::Block::Kind::Item) {
        m_parents.push_back({text, block.level});
    } else {
        const markup::Excerpt first = firstLineOf(text);
        if (looksLikeTitle(first.text())) {
            addHeading(first, bareTitleRank);
        }
        if (const markup::Excerpt last = lastLineOf(text);
            last.span().start != first.span().start && looksLikeTitle(last.text())) {
            addHeading(last, bareTitleRank);
        } else {
            m_parents.push_back({text, 0});
        }
    }
}

} // namespace tower::wiki
