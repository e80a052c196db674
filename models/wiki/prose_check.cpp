#include "models/wiki/prose_check.h"

#include "models/common/text.h"
#include "models/formula/number_reader.h"
#include "models/wiki/surroundings.h"

#include <algorithm>

namespace tower {
namespace {

bool isOfFigure(QChar letter) {
    return letter.isDigit() || letter == u'?';
}

void judgeInto(PageCheck& check, const FigureJudge& judge, const Excerpt& figure, const Target& target) {
    if (const auto claim = judge.claims.of(target)) {
        if (auto finding = judge.judge(figure, *claim)) {
            check.findings.push_back(std::move(*finding));
        }
    }
}

/// One figure for a rule by distance or level is its value at the input that the words before it give.
std::optional<Finding> judgeExample(const FigureJudge& judge, const Excerpt& figure, const Claim& formula,
                                    const QString& words) {
    static const QRegularExpression stated(R"(\b(\p{L}+) ?=? ?(\d{1,9})\b(?![.,]\d| ?(?:[-–+]|to\b|and\b)))");
    const QString& variable = formula.variables.front();
    for (const auto& match : stated.globalMatch(words.toLower())) {
        const Number input(match.captured(2).toLongLong());
        const bool isInput = match.captured(1) == variable ||
                             judge.layouts.wording.variables.value(variable).contains(match.captured(1));
        if (const auto claim = isInput && formula.variables.size() == 1
                                   ? judge.claims.between(*formula.rule, input, input)
                                   : std::nullopt) {
            return judge.judge(figure, *claim);
        }
    }
    return judge.notCovered(
        figure,
        Text::tr("The rule is a formula, and the page does not say at which distance or level this holds."));
}

/// Such as "Enemy health: round(d*0.38+1)". `leadIn` is the line above the list that it is in.
bool checkLabelledLine(const FigureJudge& judge, const QString& pageTitle, const Excerpt& line, Span leadIn,
                       PageCheck& check) {
    static const QRegularExpression labelled(
        R"(^[*#:; ]*([^:=(]{2,80}?) ?(?:\([^()]{0,20}\) ?)?(?:[:=]+|[-–—] |\bis ) ?(.+))");
    const auto match = labelled.match(line.text());
    const LayoutRow* row = judge.layouts.tables.front().rowNamed(nameKey(match.captured(1)));
    const auto claim = match.hasMatch() && row ? judge.claims.of(*row->targets.begin()) : std::nullopt;
    // A short name, such as "Armor", holds only under a heading that says whose it is.
    const bool isShort = match.captured(1).trimmed().size() == nameKey(match.captured(1)).size();
    if (!claim || (isShort && !Surroundings(judge.document, judge.layouts, pageTitle, line.source().start)
                                   .nameTopicOf(claim->rule->id))) {
        return false;
    }
    const Excerpt figure = line.mid(match.capturedStart(2));
    const bool isExample = !claim->variables.isEmpty() && judge.read(figure).kind == PageFigure::Kind::Number;
    if (auto finding = isExample ? judgeExample(judge, figure, *claim,
                                                line.text().left(match.capturedStart(2)) + u' ' +
                                                    Excerpt(judge.document, leadIn).text())
                                 : judge.judge(figure, *claim)) {
        check.findings.push_back(std::move(*finding));
    }
    return true;
}

void checkPhrases(const FigureJudge& judge, const Excerpt& line, PageCheck& check) {
    for (const Phrase& phrase : judge.layouts.phrases) {
        for (const auto& match : phrase.pattern.globalMatch(line.text())) {
            Target target = phrase.target;
            if (match.hasCaptured(u"row")) {
                target.rowKey = nameKey(match.captured(u"row"));
            }
            judgeInto(check, judge, line.mid(match.capturedStart(u"figure"), match.capturedLength(u"figure")),
                      target);
        }
    }
}

} // namespace

void checkProse(const FigureJudge& judge, const QString& pageTitle, PageCheck& check) {
    static const QRegularExpression otherTable(R"(<table\b|\{\{\{!\}\}|\{\{\(!\}\})",
                                               QRegularExpression::CaseInsensitiveOption);
    Span before;
    Span leadIn;
    for (const Span written : judge.document.prose) {
        // A term and the definition on the next line are one statement.
        const bool defines =
            judge.document.at(before).startsWith(u';') && judge.document.at(written).startsWith(u':') &&
            written.start == before.start + before.length + 1 && !judge.document.at(before).contains(u':');
        const Span span = defines ? Span{before.start, before.length + 1 + written.length} : written;
        before = written;
        const QStringView source = judge.document.at(span);
        constexpr qsizetype longestLeadIn = 300;
        const bool isItem = !source.isEmpty() && QStringView(u"*#:;-").contains(source.front());
        const Span above = isItem ? leadIn : Span();
        leadIn = isItem ? leadIn : span.length <= longestLeadIn ? span : Span();
        if (std::ranges::none_of(source, isOfFigure) && !source.contains(u':')) {
            continue;
        }
        const Excerpt line(judge.document, span);
        const size_t known = check.findings.size();
        if (!checkLabelledLine(judge, pageTitle, line, above, check) &&
            std::ranges::any_of(line.text(), isOfFigure)) {
            checkPhrases(judge, line, check);
        }
        if (check.findings.size() > known) {
            Surroundings(judge.document, judge.layouts, pageTitle, span.start)
                .disown(std::span(check.findings).subspan(known));
        }
    }
    for (const auto& match : otherTable.globalMatch(judge.document.text)) {
        check.findings.push_back({Status::NotCovered,
                                  {match.capturedStart(), match.capturedLength()},
                                  judge.document.lineAt(match.capturedStart()),
                                  {},
                                  Text::tr("Table: %1").arg(match.captured()),
                                  match.captured(),
                                  {},
                                  Text::tr("Tables in HTML or inside a template are not read.")});
    }
}

void checkTemplates(const FigureJudge& judge, const QString& pageTitle, PageCheck& check) {
    const Document& document = judge.document;
    for (const Region& region : document.regions) {
        if (region.kind != Region::Kind::Template) {
            continue;
        }
        const std::vector<Span> parts = document.partsOf(region);
        const QString name = nameKey(Excerpt(document, parts.front()).text().section(u':', -1));
        const auto layout = std::ranges::find(judge.layouts.templates, name, &TemplateLayout::name);
        if (layout == judge.layouts.templates.end()) {
            continue;
        }
        // As in MediaWiki, the last of two equal parameters counts.
        QHash<QString, Span> parameters;
        for (const Span part : std::span(parts).subspan(1)) {
            if (const qsizetype equals = document.at(part).indexOf(u'='); equals > 0) {
                parameters.insert(nameKey(Excerpt(document, {part.start, equals}).text()),
                                  {part.start + equals + 1, part.length - equals - 1});
            }
        }
        const QString owner =
            parameters.contains(layout->clueIn) ? document.at(parameters[layout->clueIn]).toString() : pageTitle;
        if (!owner.trimmed().isEmpty() && !owner.contains(layout->clue, Qt::CaseInsensitive)) {
            check.findings.push_back(judge.notCovered(
                Excerpt(document, parts.front()), Text::tr("The rules cover this template only for the Arcade.")));
            continue;
        }
        for (const auto& [parameter, target] : layout->parameters.asKeyValueRange()) {
            judgeInto(check, judge, Excerpt(document, parameters.value(parameter)), target);
        }
    }
}

} // namespace tower
