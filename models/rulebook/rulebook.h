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
    /// From the contents of a rules file (docs/rules.md), which is checked whole. Errors start with the file's
    /// name.
    static RulebookPtr withOverrides(const QByteArray& contents, const QString& fileName);
    static RulebookPtr withOverridesFrom(const QString& path, const Warn& warn);
    /// From a rules document that the program saved. What an earlier release accepted must open, so a formula is
    /// not refused for an ambiguous comma or a bad result. With `warn`, each of those is reported.
    static RulebookPtr withSavedOverrides(const Json& document, const Warn& warn = {});

    Rulebook(std::vector<Rule> rules, QDate date, Json overrides = Json::object());
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;

    const std::vector<Rule>& rules() const { return m_rules; }
    /// Throws InputError for an unknown id.
    const Rule& rule(const QString& id) const;
    bool has(const QString& id) const { return m_byName.contains(id); }
    /// Of built-in rules, and not of the user's own.
    QStringList overriddenIds() const;
    /// The "rules" object of the file that it was made with.
    const Json& overrides() const { return m_overrides; }
    /// The date of the newest wiki page that the rules follow.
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
    mutable std::recursive_mutex m_compiling;
    mutable std::map<std::type_index, std::shared_ptr<const void>> m_compiled;
};

/// A subject's typed view of the rules, built once for each snapshot. Holding it keeps the snapshot alive.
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
