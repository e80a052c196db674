#include "views/rules/import_rules.h"

#include "models/common/text.h"
#include "models/rulebook/rule_files.h"
#include "models/rulebook/rule_import.h"
#include "models/subjects/usable_rules.h"
#include "models/wiki/match/pairings.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/message_boxes.h"
#include "views/state/active_rules.h"
#include "views/state/notices.h"
#include "views/state/saved_pairings.h"
#include "views/style/labels.h"
#include "views/style/skin.h"

#include <QFileDialog>
#include <QPlainTextEdit>

namespace tower {
namespace {

QString changeText(const RuleChange& change) {
    QStringList lines{change.replacesUsersValue ? RulesText::tr("%1 (replaces your own value)").arg(change.name)
                                                : change.name};
    for (const QString& value : change.before.split(u'\n', Qt::SkipEmptyParts)) {
        lines += "    " + RulesText::tr("Now: %1").arg(value);
    }
    for (const QString& value : change.after.split(u'\n')) {
        lines += "    " + RulesText::tr("New: %1").arg(value);
    }
    return lines.join(u'\n');
}

bool confirmChanges(QWidget* parent, const QString& title, const std::vector<RuleChange>& changes, int choices) {
    QStringList texts;
    for (const RuleChange& change : changes) {
        texts += changeText(change);
    }
    if (choices > 0) {
        texts += RulesText::tr("%n new \"Check as\" choice(s) for the wiki check", nullptr, choices);
    }
    auto* list = new QPlainTextEdit(texts.join("\n\n"));
    list->setReadOnly(true);
    list->setTabChangesFocus(true);
    list->setAccessibleName(RulesText::tr("What will change"));
    setSkin(*list, Skin::Editor);
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    const QString summary = RulesText::tr("This file changes %n rule(s). Your other changes to the rules stay.",
                                          nullptr, static_cast<int>(changes.size()));
    layOutDialog(dialog, {makeParagraph(summary, Tone::Normal), list}, RulesText::tr("Import"));
    dialog.resize(560, 360);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

void importRules(QWidget* parent, ActiveRules& rules, wiki::SavedPairings& pairings, Notices& notices) {
    const QString title = RulesText::tr("Import a rules file");
    const QString path =
        QFileDialog::getOpenFileName(parent, title, {}, RulesText::tr("Rules files (*.json);;All files (*)"));
    if (path.isEmpty()) {
        return;
    }
    try {
        wiki::Pairings choices;
        const RulebookPtr merged = within(QDir::toNativeSeparators(path), [&] {
            const Json file = Json::parse(readFile(path, Rulebook::maxFileBytes, notices.warn()));
            choices = wiki::pairingsOfPlaces(checkAsIn(file));
            return withRulesImported(*rules.book(), file);
        });
        choices.removeIf([&](wiki::Pairings::iterator choice) { return pairings.all().contains(choice.key()); });
        requireUsable(merged, rules.book());
        const std::vector<RuleChange> changes = ruleChanges(*rules.book(), *merged);
        if (changes.empty() && choices.isEmpty()) {
            notices.tell(RulesText::tr("Your rules already say all that %1 does.").arg(QFileInfo(path).fileName()));
        } else if (confirmChanges(parent, title, changes, static_cast<int>(choices.size()))) {
            if (!changes.empty()) {
                rules.edit(title, merged);
            }
            pairings.add(choices);
        }
    } catch (const InputError& error) {
        showError(parent, RulesText::tr("The rules are unchanged"), error.message());
    }
}

} // namespace tower
