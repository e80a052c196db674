// The rulebook holds the game's figures as data, each with its source and confidence. A rule is a formula, a list
// or a statement. The built-in rules are JSON resources, and a user's rules file (docs/rules.md) overrides them by
// id:
//
//   {"format": 1, "rules": {"adventure.enemy.health": "2*d + 1"}}
//
// With that file, book->rule("adventure.enemy.health")({10}) is 21, and every rule that calls this one changes with
// it. A Rulebook is immutable. An edit makes a new one, so background work can go on with the one that it has.
#pragma once

#include "models/common/json.h"
#include "models/common/text_file.h"
#include "models/formula/trace.h"
#include "models/rulebook/rule.h"

#include <QDate>

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace tower {

class Rulebook;
using RulebookPtr = std::shared_ptr<const Rulebook>;

/// The built-in rules with a user's overrides, compiled into an immutable snapshot.
class Rulebook final : public Scope {
public:
    static constexpr qint64 maxFileBytes = qint64(1) << 20;

    static RulebookPtr builtIn();
    /// Reads the contents of a rules file, and checks all of it. Errors start with the file's name.
    static RulebookPtr withOverrides(const QByteArray& contents, const QString& fileName, const Warn& warn = {});
    static RulebookPtr withOverridesFrom(const QString& path, const Warn& warn);
    /// Reads a rules document that the program saved. What an earlier release accepted must open, so a formula is
    /// not refused for an ambiguous comma or a bad result. With `warn`, each of those is reported.
    static RulebookPtr withSavedOverrides(const Json& document, const Warn& warn = {});

    Rulebook(std::vector<Rule> rules, QDate date, Json overrides = Json::object(), Json checkAs = Json::object());
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;

    const std::vector<Rule>& rules() const { return m_rules; }
    /// Throws InputError for an unknown id.
    const Rule& rule(const QString& id) const;
    bool has(const QString& id) const { return m_byName.contains(id); }
    /// Lists the built-in rules that are overridden. Rules that the user has added are left out.
    QStringList overriddenIds() const;
    /// Returns the "rules" object of the file that this rulebook was made from.
    const Json& overrides() const { return m_overrides; }
    /// Returns the "Check as" choices of that file. The window keeps its own apart from the rules.
    const Json& checkAs() const { return m_checkAs; }
    /// Returns the date of the newest wiki page that the rules follow.
    QDate date() const { return m_date; }

    Derivation derivationOf(const Trace& trace) const;

    const Formula* findFormula(const QString& name) const override;
    QStringList formulaNames() const override;

private:
    template <typename Typed>
    friend std::shared_ptr<const Typed> compiled(const RulebookPtr& book);

    std::vector<Rule> m_rules;
    QHash<QString, const Rule*> m_byName;
    QDate m_date;
    Json m_overrides;
    Json m_checkAs;
    mutable std::recursive_mutex m_compiling;
    mutable std::map<std::type_index, std::shared_ptr<const void>> m_compiled;
};

/// Returns a subject's typed view of the rules, such as EnemyRules. It is constructed from the rulebook on first
/// use and then cached. The returned pointer keeps the rulebook alive.
template <typename Typed>
std::shared_ptr<const Typed> compiled(const RulebookPtr& book) {
    const std::scoped_lock lock(book->m_compiling);
    std::shared_ptr<const void>& typed = book->m_compiled[typeid(Typed)];
    if (!typed) {
        typed = std::make_shared<const Typed>(*book);
    }
    return {book, static_cast<const Typed*>(typed.get())};
}

} // namespace tower
