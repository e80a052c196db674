#pragma once

#include "models/manor/manor.h"

namespace tower::manor {

/// Changes one entry from text, as typed or as a spreadsheet has it. The prices that the game shows include labor,
/// which is taken out at the Manor's `level`.
struct EntryEditor {
    const Rulebook& book;
    qint64 level;
    UpgradeEntry& entry;

    /// The key names a column of the Manor's tables.
    void set(const QString& key, const QString& text) const;
    void setPrice(std::optional<qint64> price, qint64 rank) const;
    void requireSoundPrices() const;

private:
    qint64 labor(qint64 purchases) const { return book.rule("manor.labor").whole({level + purchases}); }
    void setShownPrice(std::optional<qint64> shown) const;
    void setPriceAfter(std::optional<qint64> shown) const;
};

/// Returns whether a cell gives no figure. "?", "n/a" and "unknown" count as blank too.
bool isBlank(const QString& text);
/// Reads a whole number, or nothing from a blank. Gold and ranks are whole, so 1.500 and 1,500 can only be 1500.
std::optional<qint64> wholeIn(const QString& text, qint64 most);

/// Returns the rulebook's row for an upgrade with this English or translated name, or null.
const ListRow* listedAs(const Rulebook& book, const QString& name);
/// Returns the name to save, which is the rules' own spelling for an upgrade that they list.
QString storedName(const Rulebook& book, const QString& typed);

} // namespace tower::manor
