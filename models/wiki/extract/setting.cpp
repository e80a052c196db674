#include "models/wiki/extract/setting.h"

#include <algorithm>

namespace tower::wiki {

Setting Setting::within(const Setting& outer) const {
    Setting whole = *this;
    whole.mentioned |= outer.mentioned;
    fillFrom(whole.subject, outer.subject);
    if (label.empty()) {
        whole.label = outer.label;
        whole.labelIsField = outer.labelIsField;
    }
    whole.inputs.fillFrom(outer.inputs);
    whole.surroundings.insert(whole.surroundings.end(), outer.surroundings.begin(), outer.surroundings.end());
    if (whole.surroundings.size() > mostWordsKept) {
        // The last word stands for those left out, as an unknown one, so that dropping them never removes a doubt.
        whole.surroundings.resize(mostWordsKept);
        whole.surroundings.back() = {{}, whole.surroundings.back().written};
    }
    if (!exclusion) {
        whole.exclusion = outer.exclusion;
    }
    if (title.isEmpty()) {
        whole.title = outer.title;
    }
    return whole;
}

Context Setting::context() const {
    return {.surroundings = surroundings,
            .exclusion = exclusion,
            .mentioned = mentioned,
            .subject = subject,
            .givenInputs = inputs.given()};
}

Families membersIn(std::span<const PageToken> tokens, Pick pick) {
    const Families& families = Vocabulary::builtIn().families;
    Families chosen;
    // For each family, whether the last member was followed by a joiner such as "and".
    std::bitset<familyCount> expectsAnother;
    // What follows "than" or "like" is only compared with, and is not the subject.
    bool isCompared = false;
    for (size_t index = 0; index < tokens.size(); ++index) {
        const PageToken& token = tokens[index];
        for (size_t family = 0; family < familyCount && token.terms.any(); ++family) {
            const Terms members = isCompared ? Terms() : token.terms & families.at(family);
            if (members.none()) {
                expectsAnother[family] =
                    expectsAnother[family] && (token.is(Role::Joiner) || token.is(Role::Plain));
                continue;
            }
            const bool isTaken = expectsAnother[family] || chosen.at(family).none() || pick == Pick::Last;
            if (isTaken) {
                chosen.at(family) = expectsAnother[family] ? chosen.at(family) | members : members;
            }
            expectsAnother[family] = isTaken && index + 1 < tokens.size() && tokens[index + 1].is(Role::Joiner);
        }
        isCompared = token.is(Role::Versus) || (isCompared && token.is(Role::Plain));
    }
    return chosen;
}

void fillFrom(Families& subject, const Families& farther) {
    for (size_t family = 0; family < familyCount; ++family) {
        if (subject.at(family).none()) {
            subject.at(family) = farther.at(family);
        }
    }
}

bool isMeasure(const Terms& terms) {
    return (terms & Vocabulary::builtIn().measures).any();
}

Terms termsOf(std::span<const Word> words) {
    Terms terms;
    for (const Word& word : words) {
        terms |= word.terms;
    }
    return terms;
}

Terms termsIn(QStringView text) {
    Terms terms;
    for (const PageToken& token : tokensOf(text)) {
        terms |= token.terms;
    }
    return terms;
}

} // namespace tower::wiki
