#include "views/wiki/saved_pairings.h"

#include "models/formula/ambiguous_commas.h"

namespace tower::wiki {
namespace {

constexpr int pairingsFormat = 1;

} // namespace

SavedPairings::SavedPairings(DataFolder& folder)
    : m_saved(folder, "wiki-pairings.json", pairingsFormat, [this] { return contents(); }) {
    m_saved.load([this](const Json& document) {
        formatVersion(document, pairingsFormat);
        Pairings read;
        for (const Json::Member& pairing : document.at(u"places").members()) {
            // A pairing may be a formula that an earlier version accepted.
            read.insert(pairing.key, withAmbiguousCommasSpaced(pairing.value.toText()));
        }
        m_pairings = read;
    });
}

void SavedPairings::set(const QString& place, const std::optional<QString>& fact) {
    if (fact) {
        m_pairings.insert(place, *fact);
    } else {
        m_pairings.remove(place);
    }
    m_saved.changed();
}

Json SavedPairings::contents() const {
    QStringList places = m_pairings.keys();
    places.sort();
    Json object = Json::object();
    for (const QString& place : places) {
        object.set(place, m_pairings[place]);
    }
    return Json::object().set("format", Json::integer(pairingsFormat)).set("places", object);
}

} // namespace tower::wiki
