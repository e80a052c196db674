#include "models/manor/entry_editor.h"

#include "models/common/error_wording.h"
#include "models/common/names.h"
#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/formula/number_reader.h"

#include <algorithm>

namespace tower::manor {
namespace {

bool flagIn(const QString& text) {
    const QString word = nameKey(text);
    if (QStringList{"true", "yes", "y", "x", "1", "wahr", nameKey(ManorText::tr("yes"))}.contains(word)) {
        return true;
    }
    if (!QStringList{"", "false", "no", "n", "0", "falsch", nameKey(ManorText::tr("no"))}.contains(word)) {
        throw InputError(Cause::Syntax, ManorText::tr("%1 is neither yes nor no.").arg(quoted(text)));
    }
    return false;
}

QString itemIn(const Rulebook& book, const QString& text) {
    QStringList names;
    for (const ListRow& row : book.rule("manor.soul.items").rows) {
        names += row.label("name");
        if (nameKey(text) == nameKey(row.labels["name"]) || nameKey(text) == nameKey(names.last())) {
            return row.labels["name"];
        }
    }
    if (!isBlank(text)) {
        throw InputError(Cause::UnknownName,
                         ManorText::tr("%1 is not one of: %2.").arg(quoted(text), names.join(", ")));
    }
    return {};
}

} // namespace

bool isBlank(const QString& text) {
    return nameKey(text).isEmpty() ||
           QStringList{"unknown", "na", nameKey(ManorText::tr("unknown"))}.contains(nameKey(text));
}

std::optional<qint64> wholeIn(const QString& text, qint64 most) {
    if (isBlank(text)) {
        return std::nullopt;
    }
    return readCount(text, 0, most, text.contains(u',') ? DecimalMark::Point : DecimalMark::Comma);
}

void EntryEditor::setPrice(std::optional<qint64> price, qint64 rank) const {
    entry.chosen = entry.chosen || (price && !entry.price);
    entry.price = price;
    entry.priceRank = price ? rank : 0;
}

void EntryEditor::setShownPrice(std::optional<qint64> shown) const {
    if (shown && *shown < labor(0)) {
        throw InputError(Cause::OutOfRange,
                         ManorText::tr("%1 gold is less than the Labor Cost alone, which is %2 gold "
                                       "at level %3. Is the Manor's level right?")
                             .arg(*shown)
                             .arg(labor(0))
                             .arg(level));
    }
    setPrice(shown ? std::optional(*shown - labor(0)) : std::nullopt, entry.owned);
}

void EntryEditor::setPriceAfter(std::optional<qint64> shown) const {
    const auto now = entry.priceAt(entry.owned);
    if (shown && !now) {
        throw InputError(Cause::Undefined, ManorText::tr("Give the price that the game shows now first."));
    }
    if (shown && *shown < *now + labor(1)) {
        throw InputError(Cause::OutOfRange,
                         ManorText::tr("Labor alone takes the price to %1 gold, so it cannot be %2.")
                             .arg(*now + labor(1))
                             .arg(*shown));
    }
    setPrice(now, entry.owned);
    entry.step = shown ? std::optional(*shown - labor(1) - *now) : std::nullopt;
}

void EntryEditor::set(const QString& key, const QString& text) const {
    if (key == u"owned") {
        entry.owned = wholeIn(text, mostRanks).value_or(0);
    } else if (key == u"basket") {
        entry.basket = wholeIn(text, mostRanks).value_or(0);
    } else if (key == u"base_cap") {
        entry.cap = wholeIn(text, mostRanks);
    } else if (key == u"increment") {
        entry.increment = wholeIn(text, mostRanks);
    } else if (key == u"base_price") {
        setPrice(wholeIn(text, mostGold), 0);
    } else if (key == u"step") {
        entry.step = wholeIn(text, mostGold);
    } else if (key == u"next_price") {
        setShownPrice(wholeIn(text, mostGold));
    } else if (key == u"price_after") {
        setPriceAfter(wholeIn(text, mostGold));
    } else if (key == u"chosen") {
        entry.chosen = flagIn(text);
    } else if (key == u"soul_item") {
        entry.item = itemIn(book, text);
    } else if (key == u"effect") {
        entry.effect = text.trimmed();
    }
}

void EntryEditor::requireSoundPrices() const {
    if (entry.priceAt(0).value_or(0) < 0) {
        throw InputError(
            Cause::OutOfRange,
            ManorText::tr(
                "That would make the base price negative. Are the ranks owned and the Manor's level right?"));
    }
}

const ListRow* listedAs(const Rulebook& book, const QString& name) {
    const std::vector<ListRow>& rows = book.rule("manor.upgrades").rows;
    const auto found = std::ranges::find_if(rows, [&](const ListRow& row) {
        return nameKey(row.labels["name"]) == nameKey(name) || nameKey(row.label("name")) == nameKey(name);
    });
    return found == rows.end() ? nullptr : &*found;
}

QString storedName(const Rulebook& book, const QString& typed) {
    constexpr qint64 longestName = 100;
    if (nameKey(typed).isEmpty()) {
        throw InputError(Cause::Syntax, ManorText::tr("A name is needed."));
    }
    requireRange(ManorText::tr("The length of a name"), typed.simplified().size(), 1, longestName);
    const ListRow* listed = listedAs(book, typed);
    return listed ? listed->labels["name"] : typed.simplified();
}

} // namespace tower::manor
