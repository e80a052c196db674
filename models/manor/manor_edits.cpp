#include "models/manor/manor_edits.h"

#include "models/common/names.h"
#include "models/common/separated_text.h"
#include "models/common/text.h"
#include "models/formula/number_reader.h"

#include <QSet>

#include <algorithm>

namespace tower::manor {
namespace {

bool isBlank(const QString& text) {
    return nameKey(text).isEmpty() ||
           QStringList{"unknown", "na", nameKey(Text::tr("unknown"))}.contains(nameKey(text));
}

/// Gold and ranks are whole, so 1.500 and 1,500 can only be 1500.
std::optional<qint64> wholeIn(const QString& text, qint64 most) {
    if (isBlank(text)) {
        return std::nullopt;
    }
    return readCount(text, 0, most, text.contains(u',') ? DecimalMark::Point : DecimalMark::Comma);
}

bool flagIn(const QString& text) {
    const QString word = nameKey(text);
    if (QStringList{"true", "yes", "y", "x", "1", "wahr", nameKey(Text::tr("yes"))}.contains(word)) {
        return true;
    }
    if (!QStringList{"", "false", "no", "n", "0", "falsch", nameKey(Text::tr("no"))}.contains(word)) {
        throw InputError(Cause::Syntax, Text::tr("%1 is neither yes nor no.").arg(quoted(text)));
    }
    return false;
}

QString itemIn(const Rulebook& book, const QString& text) {
    QStringList names;
    for (const ListRow& row : book.rule("manor.soul.items").rows) {
        if (names += row.label("name");
            nameKey(text) == nameKey(row.labels["name"]) || nameKey(text) == nameKey(names.last())) {
            return row.labels["name"];
        }
    }
    if (!isBlank(text)) {
        throw InputError(Cause::UnknownName, Text::tr("%1 is not one of: %2.").arg(quoted(text), names.join(", ")));
    }
    return {};
}

/// Changes one entry. Labor is that of the inputs' level.
struct EntryEditor {
    const Rulebook& book;
    qint64 level;
    UpgradeEntry& entry;

    qint64 labor(qint64 purchases) const { return book.rule("manor.labor").whole({level + purchases}); }

    void setPrice(std::optional<qint64> price, qint64 rank) const {
        entry.chosen = entry.chosen || (price && !entry.price);
        entry.price = price;
        entry.priceRank = price ? rank : 0;
    }

    void setShownPrice(std::optional<qint64> shown) const {
        if (shown && *shown < labor(0)) {
            throw InputError(
                Cause::OutOfRange,
                Text::tr("%1 is less than the Labor Cost of %2 at level %3. Is the Manor's level right?")
                    .arg(*shown)
                    .arg(labor(0))
                    .arg(level));
        }
        setPrice(shown ? std::optional(*shown - labor(0)) : std::nullopt, entry.owned);
    }

    void setPriceAfter(std::optional<qint64> shown) const {
        const auto now = entry.priceAt(entry.owned);
        if (shown && !now) {
            throw InputError(Cause::Undefined, Text::tr("Give the price that the game shows now first."));
        }
        if (shown && *shown < *now + labor(1)) {
            throw InputError(
                Cause::OutOfRange,
                Text::tr("Labor alone takes the price to %1, and %2 is less.").arg(*now + labor(1)).arg(*shown));
        }
        setPrice(now, entry.owned);
        entry.step = shown ? std::optional(*shown - labor(1) - *now) : std::nullopt;
    }

    void set(const QString& key, const QString& text) const {
        if (key == u"owned" || key == u"basket") {
            (key == u"owned" ? entry.owned : entry.basket) = wholeIn(text, mostRanks).value_or(0);
        } else if (key == u"base_cap" || key == u"increment") {
            (key == u"base_cap" ? entry.cap : entry.increment) = wholeIn(text, mostRanks);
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

    void requireSoundPrices() const {
        if (entry.priceAt(0).value_or(0) < 0) {
            throw InputError(
                Cause::OutOfRange,
                Text::tr(
                    "That would make the base price negative. Are the ranks owned and the Manor's level right?"));
        }
    }
};

const ListRow* listedAs(const Rulebook& book, const QString& name) {
    const std::vector<ListRow>& rows = book.rule("manor.upgrades").rows;
    const auto found = std::ranges::find_if(rows, [&](const ListRow& row) {
        return nameKey(row.labels["name"]) == nameKey(name) || nameKey(row.label("name")) == nameKey(name);
    });
    return found == rows.end() ? nullptr : &*found;
}

QString storedName(const Rulebook& book, const QString& typed) {
    constexpr qint64 longestName = 100;
    requireRange(Text::tr("The length of a name"), typed.simplified().size(), 1, longestName);
    const ListRow* listed = listedAs(book, typed);
    return listed ? listed->labels["name"] : typed.simplified();
}

QString unusedName(const Rulebook& book, ManorInputs inputs, const QString& typed) {
    const QString name = storedName(book, typed);
    const size_t before = inputs.upgrades.size();
    if (inputs.entry(name); listedAs(book, name) || inputs.upgrades.size() == before) {
        throw InputError(Cause::Syntax, Text::tr("There is already an upgrade named %1.").arg(quoted(name)));
    }
    return name;
}

/// In the order in which a row's cells are applied, each with its headings.
QList<std::pair<QString, QStringList>> sheetColumns() {
    return {{"name", {"upgrade", Text::tr("Upgrade")}},
            {"owned", {"ranks", "rank", "ranks owned", "level", Text::tr("Owned")}},
            {"basket", {Text::tr("In the basket")}},
            {"step", {"price step", Text::tr("Price step")}},
            {"base_price", {"base", "base cost", Text::tr("Base price")}},
            {"known_price", {}},
            {"known_rank", {}},
            {"next_price", {"price", "price now", "cost", Text::tr("Price now")}},
            {"price_after", {Text::tr("Price after")}},
            {"base_cap", {"cap", Text::tr("Base cap")}},
            {"soul_item", {"item", Text::tr("Soul Shop item")}},
            {"increment", {Text::tr("Cap per item rank")}},
            {"effect", {Text::tr("Effect a rank")}},
            {"chosen", {Text::tr("Consider")}}};
}

QStringList keysOf(const QStringList& headings) {
    QStringList keys;
    for (const QString& heading : headings) {
        keys += QString();
        for (const auto& [key, names] : sheetColumns()) {
            const auto isIt = [&](const QString& name) { return nameKey(name) == nameKey(heading); };
            keys.last() = isIt(key) || std::ranges::any_of(names, isIt) ? key : keys.last();
        }
    }
    return keys;
}

bool isSheetHeading(const QStringList& headings) {
    const QStringList keys = keysOf(headings);
    return keys.contains("name") && keys.size() - keys.count(QString()) > 1;
}

struct SheetRow {
    int line = 0;
    QString name;
    QHash<QString, QString> cells;
};

void applyRow(const EntryEditor& editor, const SheetRow& row, const ListRow* listed) {
    const auto has = [&](const char* key) { return !isBlank(row.cells.value(key)); };
    for (const auto& column : sheetColumns()) {
        const QString& key = column.first;
        // Prices as the game shows them count only where the row gives none without labor.
        const bool isShown = key == u"next_price" || key == u"price_after";
        const bool yields =
            isShown && (has("base_price") || has("known_price") || (key == u"price_after" && has("step")) ||
                        (isBlank(row.cells.value(key)) && row.cells.contains("step")));
        if (row.cells.contains(key) && !yields) {
            within(key, [&] { editor.set(key, row.cells[key]); });
        }
        if (key == u"known_rank" && has("known_price") && !has("base_price")) {
            editor.setPrice(within("known_price", [&] { return wholeIn(row.cells["known_price"], mostGold); }),
                            within(key, [&] { return wholeIn(row.cells.value(key), mostRanks); }).value_or(0));
        }
    }
    editor.requireSoundPrices();
    if (UpgradeEntry& entry = editor.entry; listed) {
        // What only repeats the rules should go on following them.
        entry.cap = entry.cap == listed->count("cap") ? std::nullopt : entry.cap;
        entry.increment = entry.increment == listed->count("increment") ? std::nullopt : entry.increment;
        entry.item = entry.item == listed->labels["item"] ? QString() : entry.item;
        entry.effect = entry.effect == listed->label("effect") ? QString() : entry.effect;
    }
}

template <typename Action>
void inLine(int line, Action action) {
    try {
        action();
    } catch (const InputError& error) {
        throw error.inLine(line);
    }
}

std::vector<SheetRow> readRows(const Rulebook& book, const QString& text, QStringList& ignoredColumns) {
    const auto separator = findSeparator(text, isSheetHeading);
    if (!separator) {
        throw InputError(
            Cause::Syntax,
            Text::tr(
                "No heading was found. It needs the column name, and others such as owned, base_price and step."));
    }
    QStringList keys;
    std::vector<SheetRow> rows;
    QSet<QString> seen;
    for (const SeparatedRow& written : readSeparated(text, *separator, maxSheetBytes)) {
        const QStringList cells = fieldTexts(text, written);
        inLine(written.line, [&] {
            if (keys.isEmpty() && isSheetHeading(cells)) {
                keys = keysOf(cells);
                for (qsizetype index = 0; index < keys.size(); ++index) {
                    if (keys[index].isEmpty() && !cells[index].isEmpty()) {
                        ignoredColumns += cells[index];
                    } else if (!keys[index].isEmpty() && keys.count(keys[index]) > 1) {
                        throw InputError(Cause::Syntax, Text::tr("%1 is given twice.").arg(quoted(keys[index])));
                    }
                }
            } else if (!keys.isEmpty() && !cells.join(QString()).isEmpty() &&
                       keysOf(cells.mid(keys.indexOf("name"), 1)) != QStringList{"name"}) {
                if (!cells.mid(keys.size()).join(QString()).isEmpty()) {
                    throw InputError(Cause::Syntax, Text::tr("This row has more cells than the heading. Does a "
                                                             "number or a name with %1 in it lack quotes?")
                                                        .arg(quoted(QString(*separator))));
                }
                SheetRow& row = rows.emplace_back(
                    SheetRow{written.line, storedName(book, cells.value(keys.indexOf("name"))), {}});
                for (qsizetype index = 0; index < std::min(keys.size(), cells.size()); ++index) {
                    row.cells.insert(keys[index], cells[index]);
                }
                requireRange(Text::tr("The number of upgrades"), std::ssize(rows), 0, mostUpgrades);
                if (seen += row.name.toCaseFolded(); seen.size() < std::ssize(rows)) {
                    throw InputError(Cause::Syntax, Text::tr("%1 is given twice.").arg(quoted(row.name)));
                }
            }
        });
    }
    return rows;
}

} // namespace

ManorInputs withUpgradeEdited(const RulebookPtr& book, const ManorInputs& inputs, const QString& upgrade,
                              const QString& key, const QString& text) {
    ManorInputs edited = inputs;
    if (key == u"name" && listedAs(*book, upgrade)) {
        throw InputError(Cause::Unsupported, Text::tr("Only an upgrade that you added can be renamed or removed."));
    }
    if (key == u"name" && text.trimmed().isEmpty()) {
        std::erase(edited.upgrades, UpgradeEntry(edited.entry(upgrade)));
    } else if (key == u"name") {
        edited.entry(upgrade).name = text.simplified().compare(upgrade, Qt::CaseInsensitive) == 0
                                         ? text.simplified()
                                         : unusedName(*book, inputs, text);
    } else {
        const EntryEditor editor{*book, inputs.actualLevel(), edited.entry(upgrade)};
        editor.set(key, text);
        editor.requireSoundPrices();
    }
    const Manor manor(book, edited);
    const auto changed = std::ranges::find(manor.upgrades(), upgrade, &Upgrade::name);
    if (const auto cap = key == u"basket" ? manor.capNow(*changed) : std::nullopt;
        cap && changed->basket > std::max<qint64>(0, *cap - changed->owned)) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("The cap is %1, and you own %2.").arg(*cap).arg(changed->owned));
    }
    manor.basket();
    return edited;
}

ManorInputs withUpgradeAdded(const RulebookPtr& book, ManorInputs inputs, const QString& name) {
    inputs.entry(unusedName(*book, inputs, name));
    return Manor(book, inputs).inputs();
}

ManorInputs withSoulRank(const RulebookPtr& book, ManorInputs inputs, const QString& item, const QString& text) {
    const Manor manor(book, inputs);
    const qint64 rank = wholeIn(text, manor.soulLimit(true)).value_or(0);
    if (rank > manor.soulLimit(inputs.overload)) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("A rank above %1 takes Cosmic Overload.").arg(manor.soulLimit(false)));
    }
    inputs.soulRanks[item] = rank;
    return inputs;
}

ImportedSheet withSheetImported(const RulebookPtr& book, const ManorInputs& inputs, const QString& text) {
    ImportedSheet sheet{inputs};
    const std::vector<SheetRow> rows = readRows(*book, text, sheet.ignoredColumns);
    // The ranks come first, since they may raise the level whose labor is in the prices.
    for (const SheetRow& row : rows) {
        const EntryEditor editor{*book, 0, sheet.inputs.entry(row.name)};
        if (row.cells.contains("owned")) {
            inLine(row.line, [&] { within("owned", [&] { editor.set("owned", row.cells["owned"]); }); });
        }
    }
    const qint64 level = Manor(book, sheet.inputs).level();
    for (const SheetRow& row : rows) {
        inLine(row.line,
               [&] { applyRow({*book, level, sheet.inputs.entry(row.name)}, row, listedAs(*book, row.name)); });
    }
    std::erase_if(sheet.inputs.upgrades, [&](const UpgradeEntry& entry) {
        return entry == UpgradeEntry{entry.name} && listedAs(*book, entry.name);
    });
    Manor(book, sheet.inputs).basket();
    sheet.rows = static_cast<int>(rows.size());
    return sheet;
}

Table sheetTable(const Manor& manor) {
    Table table{"manor", Text::tr("Manor"), static_cast<int>(manor.upgrades().size())};
    const auto add = [&](const QString& key, auto cellOf) { table.addPlain(key, key, manor.upgrades(), cellOf); };
    using Each = const Upgrade&;
    add("name", [](Each each) { return Label{each.name}; });
    add("owned", &Upgrade::owned);
    add("base_price", [](Each each) { return cellOr(each.priceAt(0)); });
    add("step", [](Each each) { return cellOr(each.step); });
    add("base_cap", [](Each each) { return cellOr(each.cap); });
    add("soul_item", [](Each each) { return Label{each.item}; });
    add("increment", [](Each each) { return cellOr(each.increment); });
    add("effect", [](Each each) { return Label{each.effect}; });
    add("basket", &Upgrade::basket);
    add("chosen", &Upgrade::chosen);
    add("known_price", [](Each each) { return cellOr(each.priceAt(0) ? std::nullopt : each.price); });
    add("known_rank",
        [](Each each) { return each.price && !each.priceAt(0) ? Cell(each.priceRank) : Cell(Missing{}); });
    return table;
}

} // namespace tower::manor
