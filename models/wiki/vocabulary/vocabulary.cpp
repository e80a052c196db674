#include "models/wiki/vocabulary/vocabulary.h"

#include "models/common/json.h"
#include "models/common/text_file.h"

#include <QDirIterator>

#include <stdexcept>

namespace tower::wiki {
namespace {

constexpr qint64 largestList = qint64(1) << 20;

/// In the order of Role.
QStringList roleNames() {
    return QString(
               "distance level tier prestige rung count away onset break joiner plain verb colon abbreviation "
               "ordinal to versus labelled bare formula fraction grid range unnamed percent ladder limit rounded "
               "hedge opinion unofficial foreign you kind type value note german past min appear buy numeral they "
               "supposing condition ours familiar topic other cheat")
        .split(u' ');
}

} // namespace

const Vocabulary& Vocabulary::builtIn() {
    static const Vocabulary vocabulary;
    return vocabulary;
}

Vocabulary::Vocabulary() {
    for (const QString& name : roleNames()) {
        m_termIndices.insert(name, static_cast<size_t>(m_termIndices.size()));
    }
    for (QDirIterator lists(":/wiki", {"*.txt"}, QDir::Files, QDirIterator::Subdirectories); lists.hasNext();) {
        readWordList(lists.next());
    }
    const Json meanings = Json::parse(readFile(":/wiki/meanings.json", largestList));
    for (size_t family = 0; family < familyCount; ++family) {
        families.at(family) = termsNamed(meanings.at(u"families").members().at(family).value.toText());
    }
    const auto set = [&](QStringView key) { return termsNamed(meanings.at(key).toText()); };
    measures = set(u"measures");
    markers = set(u"only before a figure");
    idleBesideFormulas = set(u"idle beside formulas");
    comparing = set(u"comparing");
    conditions = set(u"conditions");
    presumed = set(u"presumed");
    pageWide = set(u"whole page");
}

void Vocabulary::readWordList(const QString& path) {
    for (const QString& line : decodeText(readFile(path, largestList)).split(u'\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(u'#')) {
            continue;
        }
        const QString name = line.section(u':', 0, 0).trimmed();
        const size_t term = m_termIndices.value(name, static_cast<size_t>(m_termIndices.size()));
        m_termIndices.insert(name, term);
        for (const QString& written : line.section(u':', 1).split(u'|', Qt::SkipEmptyParts)) {
            const QString phrase = written.simplified().toLower();
            m_phrases[phrase].terms.set(term);
            for (qsizetype space = phrase.indexOf(u' '); space > 0; space = phrase.indexOf(u' ', space + 1)) {
                m_phrases[phrase.left(space)].continues = true;
            }
        }
    }
}

const Vocabulary::Entry* Vocabulary::find(const QString& phrase) const {
    const auto found = m_phrases.constFind(phrase);
    return found == m_phrases.constEnd() ? nullptr : &*found;
}

Terms Vocabulary::termsOfPhrase(const QString& phrase) const {
    return m_phrases.value(phrase).terms;
}

Terms Vocabulary::termsNamed(const QString& names) const {
    Terms terms;
    for (const QString& name : QString(names).replace(u'/', u' ').split(u' ', Qt::SkipEmptyParts)) {
        if (!m_termIndices.contains(name)) {
            throw std::invalid_argument("no word list has the term " + name.toStdString());
        }
        terms.set(m_termIndices[name]);
    }
    return terms;
}

} // namespace tower::wiki
