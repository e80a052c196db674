#include "models/manor/manor_spreadsheet.h"

#include "models/common/error_wording.h"
#include "models/common/names.h"
#include "models/common/require_range.h"
#include "models/common/separated_text.h"
#include "models/common/text.h"
#include "models/manor/entry_editor.h"

#include <QSet>

#include <algorithm>

namespace tower::manor {
namespace {

/// Returns each column's key with the other headings that it may have, in the order in which a row's cells are
/// applied.
const QList<std::pair<QString, QStringList>>& spreadsheetColumns() {
    static const QList<std::pair<QString, QStringList>> columns{
        {"name", {"upgrade", ManorText::tr("Upgrade")}},
        {"owned", {"ranks", "rank", "ranks owned", "level", ManorText::tr("Owned")}},
        {"basket", {ManorText::tr("In the basket")}},
        {"step", {"price step", ManorText::tr("Price step")}},
        {"base_price", {"base", "base cost", ManorText::tr("Base price")}},
        {"known_price", {}},
        {"known_rank", {}},
        {"next_price", {"price", "price now", "cost", ManorText::tr("Price now")}},
        {"price_after", {ManorText::tr("Price after")}},
        {"base_cap", {"cap", ManorText::tr("Base cap")}},
        {"soul_item", {"item", ManorText::tr("Soul Shop item")}},
        {"increment", {ManorText::tr("Cap per item rank")}},
        {"effect", {ManorText::tr("Effect a rank")}},
        {"chosen", {ManorText::tr("Consider")}}};
    return columns;
}

QStringList keysOf(const QStringList& headings) {
    static const QHash<QString, QString> byHeading = [] {
        QHash<QString, QString> all;
        for (const auto& [key, names] : spreadsheetColumns()) {
            for (const QString& name : names + QStringList{key}) {
                all.insert(nameKey(name), key);
            }
        }
        return all;
    }();
    QStringList keys;
    for (const QString& heading : headings) {
        keys += byHeading.value(nameKey(heading));
    }
    return keys;
}

/// Returns false for a blank row, a repeated heading, or the sums under a table.
bool isUpgradeRow(const QStringList& cells, qsizetype nameColumn) {
    const QString name = cells.value(nameColumn);
    return !nameKey(cells.join(QString())).isEmpty() && keysOf({name}).first() != u"name" &&
           !QStringList{"total", "totals", "sum", "summe", "gesamt"}.contains(nameKey(name));
}

bool isSpreadsheetHeading(const QStringList& headings) {
    const QStringList keys = keysOf(headings);
    return keys.contains("name") && keys.size() - keys.count(QString()) > 1;
}

struct SpreadsheetRow {
    int line = 0;
    QString name;
    QHash<QString, QString> cells;
};

void applyRow(const EntryEditor& editor, const SpreadsheetRow& row, const ListRow* listed) {
    const auto has = [&](const QString& key) { return !isBlank(row.cells.value(key)); };
    for (const auto& column : spreadsheetColumns()) {
        const QString& key = column.first;
        // Prices as the game shows them count only where the row gives none without labor.
        const bool isSuperseded =
            (key == u"next_price" || key == u"price_after") &&
            (has("base_price") || has("known_price") || (key == u"price_after" && has("step")));
        if (has(key) && !isSuperseded) {
            within(key, [&] { editor.set(key, row.cells[key]); });
        }
        if (key == u"known_rank" && has("known_price") && !has("base_price")) {
            editor.setPrice(within("known_price", [&] { return wholeIn(row.cells["known_price"], mostGold); }),
                            within(key, [&] { return wholeIn(row.cells.value(key), mostRanks); }).value_or(0));
        }
    }
    editor.requireSoundPrices();
    if (!listed) {
        return;
    }
    // A value that only repeats the rules is not stored, so that it goes on following them.
    UpgradeEntry& entry = editor.entry;
    if (entry.cap == listed->count("cap")) {
        entry.cap.reset();
    }
    if (entry.increment == listed->count("increment")) {
        entry.increment.reset();
    }
    if (entry.item == listed->labels["item"]) {
        entry.item.clear();
    }
    if (entry.effect == listed->label("effect")) {
        entry.effect.clear();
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

std::vector<SpreadsheetRow> readRows(const Rulebook& book, const QString& text, QStringList& ignoredColumns) {
    const auto separator = findSeparator(text, isSpreadsheetHeading);
    if (!separator) {
        throw InputError(
            Cause::Syntax,
            ManorText::tr(
                "No heading was found. It needs the column name, and others such as owned, base_price and step."));
    }
    QStringList keys;
    std::vector<SpreadsheetRow> rows;
    QSet<QString> seen;
    for (const SeparatedRow& written : readSeparated(text, *separator, maxSpreadsheetBytes)) {
        const QStringList cells = fieldTexts(text, written);
        inLine(written.line, [&] {
            if (keys.isEmpty() && isSpreadsheetHeading(cells)) {
                keys = keysOf(cells);
                for (qsizetype index = 0; index < keys.size(); ++index) {
                    if (keys[index].isEmpty() && !cells[index].isEmpty()) {
                        ignoredColumns += cells[index];
                    } else if (!keys[index].isEmpty() && keys.count(keys[index]) > 1) {
                        throw InputError(Cause::Syntax,
                                         ManorText::tr("%1 is given twice.").arg(quoted(keys[index])));
                    }
                }
            } else if (!keys.isEmpty() && isUpgradeRow(cells, keys.indexOf("name"))) {
                if (!cells.mid(keys.size()).join(QString()).isEmpty()) {
                    throw InputError(Cause::Syntax,
                                     ManorText::tr("This row has more cells than the heading. Does a "
                                                   "number or a name with %1 in it lack quotes?")
                                         .arg(quoted(QString(*separator))));
                }
                SpreadsheetRow& row = rows.emplace_back(
                    SpreadsheetRow{written.line, storedName(book, cells.value(keys.indexOf("name"))), {}});
                for (qsizetype index = 0; index < std::min(keys.size(), cells.size()); ++index) {
                    row.cells.insert(keys[index], cells[index]);
                }
                requireRange(ManorText::tr("The number of upgrades"), std::ssize(rows), 0, mostUpgrades);
                seen += row.name.toCaseFolded();
                if (seen.size() < std::ssize(rows)) {
                    throw InputError(Cause::Syntax, ManorText::tr("%1 is given twice.").arg(quoted(row.name)));
                }
            }
        });
    }
    return rows;
}

} // namespace

ImportedSpreadsheet withSpreadsheetImported(const RulebookPtr& book, const ManorInputs& inputs,
                                            const QString& text) {
    ImportedSpreadsheet imported{inputs};
    const std::vector<SpreadsheetRow> rows = readRows(*book, text, imported.ignoredColumns);
    // The ranks come first, since they may raise the level whose labor is in the prices.
    for (const SpreadsheetRow& row : rows) {
        const EntryEditor editor{*book, 0, imported.inputs.entry(row.name)};
        if (!isBlank(row.cells.value("owned"))) {
            inLine(row.line, [&] { within("owned", [&] { editor.set("owned", row.cells["owned"]); }); });
        }
    }
    const qint64 level = Manor(book, imported.inputs).level();
    for (const SpreadsheetRow& row : rows) {
        inLine(row.line,
               [&] { applyRow({*book, level, imported.inputs.entry(row.name)}, row, listedAs(*book, row.name)); });
    }
    std::erase_if(imported.inputs.upgrades, [&](const UpgradeEntry& entry) {
        return entry == UpgradeEntry{entry.name} && listedAs(*book, entry.name);
    });
    // Pricing the basket throws if it would take the Manor's level out of range.
    Manor(book, imported.inputs).basket();
    imported.rows = static_cast<int>(rows.size());
    return imported;
}

Table spreadsheetTable(const Manor& manor) {
    Table table{"manor", ManorText::tr("Manor"), static_cast<int>(manor.upgrades().size())};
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
