#include "models/wiki/extract/prose_mentions.h"

#include "models/common/names.h"
#include "models/common/progress.h"
#include "models/markup/token_lengths.h"
#include "models/wiki/extract/sentence_context.h"

#include <algorithm>

namespace tower::wiki {
namespace {

/// The start of a place for pairings: the title and the sentence, without their digits.
QString placePrefix(const Sentence& sentence, const Setting& around) {
    constexpr qsizetype longestPlace = 200;
    QString words = around.title + u' ' + nameKey(sentence.text().text().left(longestPlace));
    return words.removeIf([](QChar letter) { return letter.isDigit(); }) + u' ';
}

/// In "Enemy health: round(d*0.38+1)" the label is a rule's name, and all after the colon is the figure. It counts
/// as one even if it cannot be read, unless it is a sentence with figures in it.
bool extractNamedRule(const Sentence& sentence, const Setting& around, const MentionSink& sink) {
    const std::vector<PageToken>& tokens = sentence.tokens();
    const auto colon = std::ranges::find_if(tokens, [](const PageToken& token) { return token.is(Role::Colon); });
    if (colon == tokens.end()) {
        return false;
    }
    const QString name = nameKey(sentence.text().text().first(colon->span.start));
    const markup::Excerpt value = sentence.text().mid(markup::endOf(colon->span));
    if (!sink.facts.named(name) || value.isEmpty()) {
        return false;
    }
    const bool hasWords = std::any_of(colon + 1, tokens.end(),
                                      [](const PageToken& token) { return token.kind == PageToken::Kind::Word; });
    const bool lacksBracket = value.text().count(u'(') != value.text().count(u')');
    if (hasWords && markup::hasDigit(value.text()) && !lacksBracket) {
        return false;
    }
    Context context = around.context();
    context.mentioned |= sentence.terms();
    context.form = termOf(Role::Labelled) | (sentence.terms() & termOf(Role::Formula));
    context.ruleNames = {name};
    context.place = placePrefix(sentence, around) + u'0';
    sink.extraction.add(
        {.written = value,
         .mark = sink.mark,
         .context = std::make_shared<const Context>(std::move(context)),
         .inputs = std::make_shared<const Inputs>(has(sentence.terms(), Role::Formula) ? Inputs() : around.inputs),
         .isWhole = true,
         .group = sink.group,
         .cell = sink.cell});
    return true;
}

void extractSentence(const Sentence& sentence, const Setting& around, const MentionSink& sink) {
    // Each figure is read against the whole sentence. More of them than this are data, and no sentence.
    constexpr size_t mostFigures = 40;
    if (extractNamedRule(sentence, around, sink) || sentence.figures().size() > mostFigures ||
        sentence.figures().empty()) {
        return;
    }
    const QString place = placePrefix(sentence, around);
    for (size_t index = 0; index < sentence.figures().size(); ++index) {
        const Sentence::Figure& figure = sentence.figures()[index];
        FigureInSentence read = readFigure(sentence, figure, around);
        read.context.place = place + QString::number(index);
        sink.extraction.add({.written = figure.written,
                             .mark = sink.mark,
                             .context = std::make_shared<const Context>(std::move(read.context)),
                             .inputs = std::make_shared<const Inputs>(std::move(read.inputs)),
                             .mayBeInput = figure.input.has_value(),
                             .placeInList = static_cast<int>(figure.placeInList),
                             .listLength = static_cast<int>(figure.listLength),
                             .group = sink.group,
                             .cell = sink.cell});
    }
}

} // namespace

void extractProse(const markup::Excerpt& text, const Setting& around, const MentionSink& sink) {
    // A line that ends in a colon leads in to all that follow it. Any other sentence only hands on its subject.
    Setting lead = around;
    Setting earlier;
    for (qsizetype start = 0; start < text.text().size();) {
        Progress::checkCurrent();
        const qsizetype end = sentenceEnd(text.text(), start);
        const Sentence sentence(text.mid(start, end - start), sink.mark);
        const QStringView words = sentence.text().text();
        extractSentence(sentence, earlier.within(lead), sink);
        if (words.endsWith(u':') || (start == 0 && looksLikeTitle(words) && text.text()[end - 1] == u'\n')) {
            lead = headingSetting(sentence).within(around);
            earlier = {};
        } else {
            earlier = earlierSentenceSetting(sentence).within(earlier);
        }
        start = end;
    }
}

} // namespace tower::wiki
