// What a sentence says of each of its figures, and of what follows it.
#pragma once

#include "models/wiki/extract/sentence.h"

namespace tower::wiki {

/// What a heading, or a line that leads in to others, says of all that stands under it.
Setting headingSetting(const Sentence& heading);
/// What a sentence hands on to the next one of its paragraph: its subject, and little else.
Setting earlierSentenceSetting(const Sentence& sentence);

struct FigureInSentence {
    Context context;
    Inputs inputs;
};

FigureInSentence readFigure(const Sentence& sentence, const Sentence::Figure& figure, const Setting& around);

} // namespace tower::wiki
