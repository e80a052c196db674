// How the wiki's tables and sentences are recognised: resources/rules/wiki_layouts.json, as typed values.
#pragma once

#include "models/common/names.h"
#include "models/rulebook/rulebook.h"

#include <QRegularExpression>

namespace tower {

/// The part of the rulebook that a figure on a page stands for.
struct Target {
    const Rule* rule = nullptr;
    /// A formula over the rule, where the page shows something that follows from it.
    QString derived = {};
    /// For a list: the row's key and the field. With no field, the rows that have `rowKey` as a label are counted.
    QString rowKey = {};
    QString field = {};
    /// The field is meant over all rows: the sum of its numbers, or how many different labels it has.
    bool isOverall = false;
};

struct LayoutColumn {
    QStringList names;
    /// A field of the layout's list, or what its rows give a target for.
    QString id;
    /// In a table by level or distance.
    const Rule* rule = nullptr;
    bool isRunningTotal = false;
    /// A field that the list leaves empty is unlimited, not unknown.
    bool emptyIsUnlimited = false;
};

struct LayoutRow {
    QStringList names;
    /// By column. Under "key" is the figure beside the row's name, as in "Bombs +3".
    QHash<QString, Target> targets;
};

struct Layout {
    /// Rows are found by name, computed from their level or distance, or each list a group's members.
    enum class Kind { Named, Computed, Grouped };

    Kind kind = Kind::Named;
    QStringList keyNames;
    std::vector<LayoutColumn> columns;
    /// Headings that show the table to be about something else.
    QStringList unless;
    /// Where the headings alone are too common: what a title should name, and a word that vouches for it.
    QStringList about;
    QString clue;
    /// Added to a row's key to give the rule's input; the first that fits is taken.
    std::vector<int> keyOffsets;

    const Rule* list = nullptr;
    /// From a name on the page to the list's label, both as name keys.
    QHash<QString, QString> aliases;
    /// The other way: how a page writes a label.
    QHash<QString, QString> spellings;
    std::vector<LayoutRow> rows;
    QHash<QString, size_t> rowByName;

    const LayoutRow* rowNamed(const QString& key) const;
};

/// A sentence with a figure in its group "figure", and perhaps a list's row in its group "row".
struct Phrase {
    QRegularExpression pattern;
    Target target;
};

struct TemplateLayout {
    QString name;
    /// The same template serves other pages. Ours has this word in its page's title or in the parameter `clueIn`.
    QString clue;
    QString clueIn;
    QHash<QString, Target> parameters;
};

/// The words that editors put around a figure, and use for a variable.
struct Wording {
    QStringList before;
    QStringList after;
    QStringList unlimited;
    QStringList zero;
    QHash<QString, QStringList> variables;
};

/// The words by which a heading shows whether it is about a family of rules.
struct Topic {
    /// What the ids of those rules start with.
    QString rules;
    QStringList ours;
    QStringList others;
};

struct Layouts {
    explicit Layouts(const Rulebook& book);

    Wording wording;
    /// The first has a row for every formula rule, and also reads lines such as "Enemy health: ...".
    std::vector<Layout> tables;
    std::vector<Phrase> phrases;
    std::vector<TemplateLayout> templates;
    std::vector<Topic> topics;
};

} // namespace tower
