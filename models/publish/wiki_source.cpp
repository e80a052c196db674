#include "models/publish/wiki_source.h"

#include "models/common/text.h"
#include "models/formula/shape.h"
#include "models/publish/calls.h"
#include "models/publish/rule_code.h"
#include "models/report/escaping.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tower::publish {
namespace {

constexpr QStringView luaSignature = u"local function define(";
constexpr QStringView templateSignature = u"{{#switch: {{{1|}}}";

constexpr QStringView luaOpening = uR"(-- The formulas of The Perfect Tower II, written out by Tower Companion.
-- Usage: %1
--
-- The game computes with exact decimals, and Lua does not. So whatever is rounded
-- is written as one division of whole numbers: (d * 38 + 100) / 100 for d * 0.38 + 1.
-- Keep to that when you change a formula.

local abs, ceil, exp, floor, ln, log10 = math.abs, math.ceil, math.exp, math.floor, math.log, math.log10
local max, min, sqrt = math.max, math.min, math.sqrt

-- The game rounds a half to the even number: 10.5 to 10, and 11.5 to 12.
local function round(x)
	return ceil((x - 0.5) / 2) + floor((x + 0.5) / 2)
end

local function trunc(x)
	return x < 0 and ceil(x) or floor(x)
end

local rules, inputsOf = {}, {}

-- An input that has a lowest and a highest value must be a whole number between them.
local function define(id, inputs, formula)
	rules[id], inputsOf[id] = formula, inputs
end

)";

constexpr QStringView luaEnding = uR"(

local p = {}

function p.value(frame)
	local id = tostring(frame.args[1]):match('^%s*(.-)%s*$')
	if not rules[id] then
		error('There is no rule ' .. id .. '.', 0)
	end
	local values = {}
	for index, input in ipairs(inputsOf[id]) do
		local name, lowest, highest = input[1], input[2], input[3]
		local value = tonumber(frame.args[index + 1] or '')
		if not value then
			error(id .. ' needs a number for ' .. name .. '.', 0)
		elseif lowest and (value % 1 ~= 0 or value < lowest or value > highest) then
			error(name .. ' must be a whole number from ' .. lowest .. ' to ' .. highest .. '.', 0)
		end
		values[index] = value
	end
	local result = rules[id](unpack(values))
	if not (abs(result) < math.huge) then
		error(id .. ' has no value there, or one that is too large.', 0)
	end
	return result == 0 and '0' or string.format('%.14g', result)
end

return p
)";

constexpr QStringView templateOpening = uR"(<includeonly><!--
The formulas of The Perfect Tower II, written out by Tower Companion.

The game computes with exact decimals and rounds a half to the even number, and #expr
does neither. So whatever is rounded is one division of whole numbers, and the game's
round(x) is ceil((x - 0.5) / 2) + floor((x + 0.5) / 2). Adding 0 turns -0 into 0.
-->)";

/// A user's text must not end the comment, or open a tag that the wiki obeys even there.
QString commentLine(const QString& text, Target target) {
    static const QRegularExpression dangers(R"((-(?=-)|<(?=[/\p{L}!])))");
    const QString line = oneLineText(text).simplified();
    return target == Target::Lua ? "-- " + line : "<!-- " + QString(line).replace(dangers, "\\1 ") + " -->";
}

QString exampleCall(const Publication& publication, const WikiPage& page) {
    const auto& rules = publication.rules;
    const auto example =
        std::ranges::find_if(rules, [](const PublishedRule* each) { return !each->inputs.empty(); });
    const PublishedRule& rule = example == rules.end() ? *rules.front() : **example;
    constexpr qint64 usualInput = 25;
    std::vector<Number> inputs;
    inputs.reserve(rule.inputs.size());
    for (const PublishedInput& input : rule.inputs) {
        inputs.emplace_back(std::clamp(usualInput, input.least, input.most));
    }
    return callText(page, rule.rule->id, inputs);
}

void addWithCallees(Publisher& publisher, const PublishedRule& published, QSet<QString>& ids) {
    if (ids.contains(published.rule->id)) {
        return;
    }
    ids += published.rule->id;
    if (publisher.target() == Target::Lua) {
        for (const Formula* callee : calleesOf(published.scaled)) {
            addWithCallees(publisher, publisher.rule(callee->id), ids);
        }
    }
}

} // namespace

Publication publicationOf(Publisher& publisher, const QStringList& ids) {
    Publication publication;
    QSet<QString> included;
    for (const QString& id : ids) {
        const PublishedRule& published = publisher.rule(id);
        if (published.refusal.isEmpty()) {
            addWithCallees(publisher, published, included);
        } else {
            publication.refusals += RulesText::tr("The rule %1 cannot be published.").arg(published.rule->id) +
                                    u' ' + published.refusal;
        }
    }
    for (const Rule& rule : publisher.book().rules()) {
        if (included.contains(rule.id)) {
            publication.rules.push_back(&publisher.rule(rule.id));
        }
    }
    return publication;
}

QString entryOf(const PublishedRule& published, Target target) {
    const Rule& rule = *published.rule;
    const QString confidence = confidenceName(rule.provenance.confidence);
    QStringList lines{
        commentLine(QString("%1. Source: %2 [%3]").arg(rule.name, rule.provenance.source, confidence), target),
        commentLine("Formula: " + rule.formula.text, target)};
    return (lines << codeOf(published, target)).join(u'\n');
}

QString sourceText(const Publication& publication, const WikiPage& page) {
    QStringList entries;
    for (const PublishedRule* published : publication.rules) {
        entries += entryOf(*published, page.target);
    }
    const QString example = exampleCall(publication, page);
    if (page.target == Target::Lua) {
        return luaOpening.arg(example) + entries.join("\n\n") + luaEnding.toString();
    }
    return templateOpening.toString() + templateSignature.toString() + "\n\n" + entries.join("\n\n") +
           "\n\n| #default = " + errorWikitext("There is no rule {{{1|}}}.") +
           "\n}}</includeonly><noinclude>Usage: <code><nowiki>" + example +
           "</nowiki></code>. See [[/doc]].</noinclude>\n";
}

QString usageText(const Publication& publication, const WikiPage& page) {
    const QString example = exampleCall(publication, page);
    QString text =
        QString("This %1 works out figures of The Perfect Tower II. Give it a rule's id, and then the rule's "
                "inputs in order: <code><nowiki>%2</nowiki></code> gives %2.\n\n")
            .arg(page.target == Target::Lua ? "module" : "template", example);
    text +=
        "The result is a plain number of at most 14 digits, and an error beyond 1e308. Halves round to the even "
        "number, as in the game. To bring the formulas up to date, export them again from Tower Companion.\n\n"
        "{| class=\"wikitable sortable\"\n! Id !! Figure !! Inputs !! Formula\n";
    for (const PublishedRule* published : publication.rules) {
        QStringList inputs;
        for (const PublishedInput& input : published->inputs) {
            inputs += wikiText(input.name) +
                      (input.isRestricted ? QString(" (%1 to %2)").arg(input.least).arg(input.most) : QString());
        }
        const Rule& rule = *published->rule;
        text += QString("|-\n| <code>%1</code> || %2 || %3 || <code>%4</code>\n")
                    .arg(wikiText(rule.id), wikiText(rule.name), inputs.join(", "), wikiFormula(rule.formula.text));
    }
    return text + "|}\n";
}

std::vector<SourceEntry> entriesIn(const QString& text) {
    // An entry's code goes on in lines that are indented or that end a function.
    const auto entryPattern = [](const QString& comment, const QString& start) {
        return QRegularExpression(QString(R"(^(?:%1(?:Formula: (?<formula>.*?)(?: -->)?|.*?)\r?\n){0,9})"
                                          R"((?<code>%2[^\r\n]*+(?:\r?\n(?:[ \t]+\S|end\))[^\r\n]*+)*+))")
                                      .arg(comment, start),
                                  QRegularExpression::MultilineOption);
    };
    static const QRegularExpression luaEntry = entryPattern("-- ", R"(define\('(?<id>[^'\s]+)')");
    static const QRegularExpression templateEntry = entryPattern("<!-- ", R"(\| *(?<id>[a-z]+\.[^\s=|]+) *=)");
    const bool isLua = text.contains(luaSignature);
    std::vector<SourceEntry> entries;
    if (isLua || text.contains(templateSignature)) {
        for (const auto& match : (isLua ? luaEntry : templateEntry).globalMatch(text)) {
            entries.push_back({isLua ? Target::Lua : Target::Template,
                               match.captured(u"id"),
                               match.captured(u"formula"),
                               {match.capturedStart(), match.capturedLength()},
                               {match.capturedStart(u"code"), match.capturedLength(u"code")}});
        }
    }
    return entries;
}

} // namespace tower::publish
