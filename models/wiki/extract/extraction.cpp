#include "models/wiki/extract/extraction.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/markup/page_figure.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/extract/outline.h"
#include "models/wiki/extract/prose_mentions.h"
#include "models/wiki/extract/table_mentions.h"

#include <algorithm>

namespace tower::wiki {
namespace {

void requireRoomAfter(size_t figures) {
    Progress::checkCurrent();
    if (figures >= maxPageFigures) {
        throw InputError(Cause::BeyondLimit,
                         WikiPaneText::tr("The page has more figures than the limit of %1. Check it in parts.")
                             .arg(maxPageFigures));
    }
}

std::vector<Span> visibleNumbers(const markup::MappedText& visible) {
    std::vector<Span> numbers;
    qsizetype place = 0;
    while (place < visible.size()) {
        if (visible.text()[place].isDigit() && visible.textKindAt(place) != markup::TextKind::Unseen) {
            requireRoomAfter(numbers.size());
            place = markup::endOf(numbers.emplace_back(Span{place, markup::numberLength(visible.text(), place)}));
        } else {
            ++place;
        }
    }
    return numbers;
}

Terms termsOnPage(QStringView text) {
    Terms terms;
    for (qsizetype start = 0; start < text.size();) {
        Progress::checkCurrent();
        const qsizetype end = sentenceEnd(text, start);
        terms |= termsIn(text.sliced(start, end - start));
        start = end;
    }
    return terms;
}

/// A page's language decides what 1,500 is, and otherwise its other figures do.
DecimalMark decimalMarkOf(const markup::Document& document) {
    constexpr qsizetype openingLetters = 400;
    const std::vector<PageToken> words = tokensOf(QStringView(document.visible.text()).left(openingLetters));
    if (std::ranges::count_if(words, [](const PageToken& word) { return word.is(Role::German); }) > 1) {
        return DecimalMark::Comma;
    }
    return markup::detectDecimalMark(document.visible.text())
        .value_or(document.separator == u';' ? DecimalMark::Comma : DecimalMark::Point);
}

bool mayHoldFigure(QStringView text) {
    return markup::hasDigit(text) || text.contains(u':');
}

} // namespace

void Extraction::add(Mention mention) {
    requireRoomAfter(mentions.size());
    mentions.push_back(std::move(mention));
}

Extraction extractMentions(const markup::Document& document, const QString& title, const Facts& facts) {
    Extraction extraction{.document = &document, .numbers = visibleNumbers(document.visible)};
    extraction.pageTerms = termsOnPage(document.visible.text()) | termsIn(title);
    extraction.title = std::make_unique<markup::Document>(title, markup::Markup::PlainText);
    extraction.title->visible.append({title, {0, title.size()}});

    const DecimalMark mark = decimalMarkOf(document);
    const Setting page{.mentioned = extraction.pageTerms & Vocabulary::builtIn().pageWide};
    Outline outline(document, mark, page, {*extraction.title, {0, title.size()}});
    int group = 0;
    bool followsItem = false;
    for (const markup::Block& block : document.blocks) {
        const bool isItem = block.kind == markup::Block::Kind::Item;
        if (!isItem || !followsItem) {
            group = extraction.groupCount++;
        }
        followsItem = isItem;
        if (block.kind == markup::Block::Kind::Table) {
            extractTable(document.tables.at(static_cast<size_t>(block.level)), outline.settingOf(block),
                         {extraction, facts, mark, group});
        } else if (const markup::Excerpt text(document, block.text); mayHoldFigure(text.text())) {
            extractProse(text, outline.settingOf(block), {extraction, facts, mark, group});
        }
        outline.pass(block);
    }
    return extraction;
}

bool isKnownHeading(const QStringList& cells) {
    constexpr size_t mostWords = 6;
    int known = 0;
    for (const QString& cell : cells) {
        const std::vector<PageToken> tokens = tokensOf(cell);
        const bool isSentence = tokens.size() > mostWords + 2 || (cell.endsWith(u'.') && tokens.size() > 2);
        if (isSentence || (cell.contains(u':') && markup::hasDigit(cell))) {
            return false;
        }
        const Terms terms = termsIn(cell);
        const bool namesColumn = isMeasure(terms) || has(terms, Role::Distance) || has(terms, Role::Level) ||
                                 has(terms, Role::Kind) || has(terms, Role::Value);
        if (namesColumn && tokens.size() <= mostWords && (tokens.front().isFigure() || !markup::hasDigit(cell))) {
            ++known;
        }
    }
    return known >= 2;
}

} // namespace tower::wiki
