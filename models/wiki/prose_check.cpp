#include "models/wiki/prose_check.h"

#include "models/common/text.h"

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

/// Such as "Enemy health: round(d*0.38+1)".
bool checkLabelledLine(const FigureJudge& judge, const Excerpt& line, PageCheck& check) {
    static const QRegularExpression labelled(
        R"(^[*#:; ]*([^:=(]{4,80}?) ?(?:\([^()]{0,20}\) ?)?(?:[:=]+|[-–—] |\bis ) ?(.+))");
    const auto match = labelled.match(line.text());
    const LayoutRow* row = judge.layouts.tables.front().rowNamed(nameKey(match.captured(1)));
    // A row's short names, such as "Armor", hold only under a table's heading.
    if (!match.hasMatch() || !row || match.captured(1).trimmed().size() == nameKey(match.captured(1)).size()) {
        return false;
    }
    judgeInto(check, judge, line.mid(match.capturedStart(2)), *row->targets.begin());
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

void checkProse(const FigureJudge& judge, PageCheck& check) {
    static const QRegularExpression otherTable(R"(<table\b|\{\{\{!\}\}|\{\{\(!\}\})",
                                               QRegularExpression::CaseInsensitiveOption);
    Span before;
    for (const Span written : judge.document.prose) {
        // A term and the definition on the next line are one statement.
        const bool defines =
            judge.document.at(before).startsWith(u';') && judge.document.at(written).startsWith(u':') &&
            written.start == before.start + before.length + 1 && !judge.document.at(before).contains(u':');
        const Span span = defines ? Span{before.start, before.length + 1 + written.length} : written;
        before = written;
        const QStringView source = judge.document.at(span);
        if (std::ranges::none_of(source, isOfFigure) && !source.contains(u':')) {
            continue;
        }
        const Excerpt line(judge.document, span);
        if (!checkLabelledLine(judge, line, check) && std::ranges::any_of(line.text(), isOfFigure)) {
            checkPhrases(judge, line, check);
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
