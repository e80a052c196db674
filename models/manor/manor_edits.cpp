#include "models/manor/manor_edits.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/manor/entry_editor.h"

#include <algorithm>

namespace tower::manor {
namespace {

QString unusedName(const Rulebook& book, ManorInputs inputs, const QString& typed) {
    const QString name = storedName(book, typed);
    const size_t before = inputs.upgrades.size();
    // This adds an entry to the copy only if the name is new.
    inputs.entry(name);
    if (listedAs(book, name) || inputs.upgrades.size() == before) {
        throw InputError(Cause::Syntax, ManorText::tr("There is already an upgrade named %1.").arg(quoted(name)));
    }
    return name;
}

} // namespace

ManorInputs withUpgradeEdited(const RulebookPtr& book, const ManorInputs& inputs, const QString& upgrade,
                              const QString& key, const QString& text) {
    ManorInputs edited = inputs;
    if (key == u"name" && listedAs(*book, upgrade)) {
        throw InputError(Cause::Unsupported,
                         ManorText::tr("Only an upgrade that you added can be renamed or removed."));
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
    if (key == u"basket") {
        const auto cap = manor.capNow(*changed);
        if (cap && changed->basket > std::max<qint64>(0, *cap - changed->owned)) {
            throw InputError(Cause::OutOfRange,
                             ManorText::tr("The cap is %1, and you own %2.").arg(*cap).arg(changed->owned));
        }
    }
    // Pricing the basket throws if it would take the Manor's level out of range.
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
                         ManorText::tr("A rank above %1 takes Cosmic Overload.").arg(manor.soulLimit(false)));
    }
    inputs.soulRanks[item] = rank;
    return inputs;
}

} // namespace tower::manor
