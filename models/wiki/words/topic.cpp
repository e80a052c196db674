#include "models/wiki/words/topic.h"

#include <algorithm>

namespace tower::wiki {

Topic Topic::within(const Topic& outer) const {
    Topic whole = *this;
    whole.mentioned |= outer.mentioned;
    fillFrom(whole.chosen, outer.chosen);
    if (cues.empty()) {
        whole.cues = outer.cues;
        whole.cuesAreHeading = outer.cuesAreHeading;
    }
    for (size_t kind = 0; kind < inputKinds; ++kind) {
        if (!inputs.at(kind)) {
            whole.inputs.at(kind) = outer.inputs.at(kind);
        }
    }
    if (excluding.isEmpty()) {
        whole.excluding = outer.excluding;
    }
    if (title.isEmpty()) {
        whole.title = outer.title;
        whole.isStrange = outer.isStrange && whole.chosen[placeFamily].none();
    }
    return whole;
}

Terms Topic::givenInputs() const {
    Terms given;
    for (size_t kind = 0; kind < inputKinds; ++kind) {
        given[kind] = inputs.at(kind).has_value();
    }
    return given;
}

Families membersIn(std::span<const PageToken> tokens, const Vocabulary& vocabulary, Pick pick) {
    Families chosen;
    // The family whose member the words just before this one name, with nothing but joiners since.
    std::bitset<familyCount> running;
    bool isCompared = false;
    bool hasStranger = false;
    for (const PageToken& token : tokens) {
        hasStranger |= token.is(Role::Stranger);
        const Terms terms = isCompared ? Terms() : token.terms & ~termOf(Role::Stranger);
        for (size_t family = 0; family < familyCount && token.terms.any(); ++family) {
            if (const Terms members = terms & vocabulary.families.at(family); members.any()) {
                if (running[family] || chosen.at(family).none()) {
                    chosen.at(family) |= members;
                    running[family] = true;
                } else if (pick == Pick::Last) {
                    chosen.at(family) = members;
                    running[family] = true;
                }
                running[family] = running[family] && &token != &tokens.back() && (&token + 1)->is(Role::Joiner);
            } else if (!token.is(Role::Joiner) && !token.is(Role::Filler)) {
                running[family] = false;
            }
        }
        isCompared = token.is(Role::Versus) || (isCompared && token.is(Role::Filler));
    }
    if (hasStranger && (chosen[creatureFamily] | chosen[thingFamily]).none()) {
        chosen[creatureFamily] = chosen[thingFamily] = termOf(Role::Stranger);
    }
    return chosen;
}

void fillFrom(Families& chosen, const Families& farther) {
    for (size_t family = 0; family < familyCount; ++family) {
        if (chosen.at(family).none()) {
            chosen.at(family) = farther.at(family);
        }
    }
}

bool measuresSomething(const PageToken& token, const Vocabulary& vocabulary) {
    return (token.terms & vocabulary.measures).any();
}

} // namespace tower::wiki
