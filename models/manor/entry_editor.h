#pragma once

#include "models/manor/manor.h"

namespace tower::manor {

/// Changes one entry from text, as typed or as a spreadsheet has it. Labor is that of the given level.
struct EntryEditor {
    const Rulebook& book;
    qint64 level;
    UpgradeEntry& entry;

    /// The key is a column's.
    void set(const QString& key, const QString& text) const;
    void setPrice(std::optional<qint64> price, qint64 rank) const;
    void requireSoundPrices() const;

private:
    qint64 labor(qint64 purchases) const { return book.rule("manor.labor").whole({level + purchases}); }
    void setShownPrice(std::optional<qint64> shown) const;
    void setPriceAfter(std::optional<qint64> shown) const;
};

/// Also "?" and "unknown".
bool isBlank(const QString& text);
/// Gold and ranks are whole, so 1.500 and 1,500 can only be 1500. Empty for a blank.
std::optional<qint64> wholeIn(const QString& text, qint64 most);

const ListRow* listedAs(const Rulebook& book, const QString& name);
/// The rules' own spelling for an upgrade that they list.
QString storedName(const Rulebook& book, const QString& typed);

} // namespace tower::manor
