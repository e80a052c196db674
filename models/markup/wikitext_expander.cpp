#include "models/markup/wikitext_expander.h"

#include "models/markup/expr_function.h"
#include "models/markup/inline_markup.h"
#include "models/markup/preformatted.h"
#include "models/markup/wikitext_regions.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <span>
#include <utility>

namespace tower::markup {
namespace {

/// findRegions limits the nesting of templates and links, but not that of footnotes. This bounds the recursion.
constexpr size_t maxExpansionDepth = 2 * maxWikiNesting;

class WikitextExpander {
public:
    WikitextExpander(const Document& document, const CallAnswer& answer)
        : m_source(document.source), m_regions(findRegions(document)), m_answer(answer) {}

    Expansion expanded() {
        expand({0, m_source.size()});
        return {std::move(m_text), std::move(m_arguments)};
    }

private:
    using Kind = Region::Kind;

    QStringView at(Span span) const { return m_source.sliced(span.start, span.length); }
    void copy(Span span, TextKind textKind = TextKind::Plain) { m_text.append({at(span), span, textKind}); }
    void write(QStringView markup, qsizetype place) { m_text.append({markup, {place, 0}}); }
    void replace(const Region& region, QStringView shown, TextKind textKind = TextKind::Plain) {
        m_text.append({shown, {region.start, region.end - region.start}, textKind});
    }

    /// Calls back for each stretch of plain text and each outermost region in the span.
    template <typename Plain, typename Marked>
    void walk(Span span, const Plain& plain, const Marked& marked) const {
        qsizetype done = span.start;
        for (auto region = std::ranges::lower_bound(m_regions, done, {}, &Region::start);
             region != m_regions.end() && region->start < endOf(span); ++region) {
            if (region->start >= done && region->end <= endOf(span)) {
                plain(Span{done, region->start - done});
                marked(*region);
                done = region->end;
            }
        }
        plain(Span{done, endOf(span) - done});
    }

    void expand(Span span) {
        if (++m_depth > maxExpansionDepth) {
            copy(span);
        } else {
            walk(span, [&](Span plain) { copy(plain); }, [&](const Region& region) { expand(region); });
        }
        --m_depth;
    }

    void expand(const Region& region) {
        switch (region.kind) {
        case Kind::Literal:
            copy(region.inside, kindOfVerbatim(at(region.inside)));
            break;
        case Kind::Preformatted:
            write(u"<pre>", region.start);
            copy(region.inside, TextKind::Literal);
            write(u"</pre>", region.end);
            break;
        case Kind::Math:
            translateTex({at(region.inside), region.inside, TextKind::Math},
                         [&](const MappedText::Piece& piece) { m_text.append(piece); });
            break;
        case Kind::Footnote:
            setAside(region.inside);
            break;
        case Kind::Link:
            expandLink(region);
            break;
        case Kind::Template:
            expandTemplate(region);
            break;
        case Kind::Hidden:
            break;
        }
    }

    /// Expands a link's label or a template's argument. Its pipes and line ends are made literal, so that they do
    /// not split a surrounding table.
    void expandInline(Span span) {
        const auto plain = [&](Span text) {
            for (qsizetype place = text.start; place < endOf(text); ++place) {
                copy({place, 1},
                     QStringView(u"|!\n").contains(m_source[place]) ? TextKind::Literal : TextKind::Plain);
            }
        };
        if (++m_depth <= maxExpansionDepth) {
            walk(trimmed(span), plain, [&](const Region& region) { expand(region); });
        }
        --m_depth;
    }

    void setAside(Span span) {
        write(u"<aside>", span.start);
        expandInline(span);
        write(u"</aside>", endOf(span));
    }

    void writeSortKey(Span key) {
        write(u"<span class=sortkey>", key.start);
        copy(key, TextKind::Literal);
        write(u"</span>", endOf(key));
    }

    /// Notes that the output from this place on only stands in for that of a template.
    void markAsArgument(qsizetype start) {
        while (!m_arguments.empty() && m_arguments.back().start >= start) {
            m_arguments.pop_back();
        }
        m_arguments.push_back({start, m_text.size() - start});
    }

    Span trimmed(Span span) const {
        const QStringView kept = at(span).trimmed();
        return kept.isEmpty() ? Span{span.start, 0} : Span{kept.data() - m_source.data(), kept.size()};
    }

    struct Part {
        Span name;
        Span value;
    };

    /// Splits a link or a template at its pipes. The first part is the target or the name, and the arguments
    /// follow.
    std::vector<Part> partsOf(const Region& region) const {
        std::vector<Part> parts{{{}, {region.inside.start, 0}}};
        const auto split = [&](Span text) {
            for (qsizetype place = text.start; place < endOf(text); ++place) {
                Part& part = parts.back();
                const Span before{part.value.start, place - part.value.start};
                if (m_source[place] == u'|') {
                    part.value = before;
                    parts.push_back({{}, {place + 1, 0}});
                } else if (m_source[place] == u'=' && region.kind == Kind::Template && parts.size() > 1 &&
                           part.name.length == 0 && !at(before).contains(u'<')) {
                    part = {before, {place + 1, 0}};
                }
            }
        };
        walk(region.inside, split, [](const Region& /*inner*/) {});
        parts.back().value.length = endOf(region.inside) - parts.back().value.start;
        return parts;
    }

    void expandLink(const Region& region) {
        const std::vector<Part> parts = partsOf(region);
        const QStringView target = at(parts.front().value).trimmed();
        const auto isIn = [&](QStringView space) { return target.startsWith(space, Qt::CaseInsensitive); };
        if (isIn(u"file:") || isIn(u"image:") || isIn(u"datei:")) {
            const bool isFramed = std::ranges::any_of(parts, [&](const Part& part) {
                return at(part.value).startsWith(u"thumb") || at(part.value) == u"frame";
            });
            if (isFramed && !at(parts.back().value).endsWith(u"px")) {
                setAside(parts.back().value);
            }
        } else if (!isIn(u"category:") && !isIn(u"kategorie:")) {
            expandInline(parts.back().value);
        }
    }

    /// Returns the expansion of the span, without adding it to the output.
    QString expandedAlone(Span span) {
        MappedText outer = std::move(m_text);
        m_text = {};
        std::vector<Span> outerArguments = std::exchange(m_arguments, {});
        expand(span);
        m_arguments = std::move(outerArguments);
        QString expansion = m_text.text();
        m_text = std::move(outer);
        return expansion;
    }

    void expandFunction(const Region& region, const QString& name, Span argument) {
        if (name.startsWith(u"formatnum:")) {
            expandInline(argument);
            return;
        }
        std::optional<QString> shown;
        if (name.startsWith(u"#expr:")) {
            const qsizetype callsBefore = m_answeredCalls;
            const QString expression = expandedAlone(argument);
            // Any template but an #expr or a call that we know might stand for anything.
            if (at(argument).count(u"{{") ==
                at(argument).count(u"{{#expr:", Qt::CaseInsensitive) + m_answeredCalls - callsBefore) {
                shown = renderedExpr(expression);
            }
        }
        if (shown) {
            replace(region, *shown, TextKind::Computed);
        } else {
            replace(region, unknownText, TextKind::Literal);
            markAsArgument(m_text.size() - unknownText.size());
        }
    }

    /// Expands a call to a published rule. Returns false for any other template.
    bool expandRuleCall(const Region& region, const QString& name, std::span<const Part> parts) {
        static const QRegularExpression ruleId(R"(^[a-z]+(?:\.[\p{L}_][\p{L}\d_]*)+$)");
        const bool isModule =
            name.startsWith(u"#invoke:") && !parts.empty() && at(parts[0].value).trimmed() == u"value";
        const std::span<const Part> arguments = parts.subspan(isModule ? 1 : 0);
        if (!m_answer || arguments.empty() || (name.startsWith(u'#') && !isModule) ||
            arguments[0].name.length > 0) {
            return false;
        }
        RuleCall call{{region.start, region.end - region.start}, at(arguments[0].value).trimmed().toString(), {}};
        if (!call.id.contains(ruleId)) {
            return false;
        }
        for (const Part& input : arguments.subspan(1)) {
            // Expanding an input here would expand it twice if the call is none of ours.
            call.inputs += (at(input.value).contains(u"{{") ? unknownText : at(input.value).trimmed()).toString();
        }
        const std::optional<QString> shown = m_answer(call);
        if (shown) {
            replace(region, *shown, TextKind::Computed);
            ++m_answeredCalls;
        }
        return shown.has_value();
    }

    /// We cannot ask the wiki what a template holds, but some names mean the same on every wiki.
    void expandTemplate(const Region& region) {
        static const QHash<QString, QString> markup{{"!", "|"},   {"!!", "||"}, {"!-", "|-"},  {"(!", "{|"},
                                                    {"!)", "|}"}, {"=", "="},   {"br", "<br>"}};
        static const QStringList sortKeys{"hs", "hid", "ntsh", "hidden sort key"};
        std::vector<Part> parts = partsOf(region);
        const Span head = parts.front().value;
        parts.erase(parts.begin());
        const QString name = at(head).trimmed().toString().toLower();
        const auto isNamed = [](const Part& part) { return part.name.length > 0; };
        if (expandRuleCall(region, name, parts)) {
            return;
        }
        if (markup.contains(name)) {
            replace(region, markup[name]);
        } else if (sortKeys.contains(name)) {
            writeSortKey(parts.empty() ? Span{region.start, 0} : parts.front().value);
        } else if (name.startsWith(u'#') || name.startsWith(u'{') || name.startsWith(u"formatnum:")) {
            const qsizetype colon = at(head).indexOf(u':') + 1;
            expandFunction(region, name, {head.start + colon, head.length - colon});
        } else if (parts.empty() || !expandShownArgument(region, name, parts)) {
            if (std::ranges::any_of(parts, isNamed) && !isInTableLine(region) &&
                (std::ranges::all_of(parts, isNamed) || at(region.inside).contains(u'\n'))) {
                expandInfobox(region, head, parts);
            } else {
                std::erase_if(parts, isNamed);
                const qsizetype start = m_text.size();
                expandUnknown(region, name, parts);
                markAsArgument(start);
            }
        }
    }

    /// Expands a template that only formats one of its arguments. Returns false for any other.
    bool expandShownArgument(const Region& region, const QString& name, std::span<const Part> parts) {
        static const QStringList showFirst{"nowrap", "code", "tt", "abbr", "tooltip", "nts", "small", "big"};
        const Span first = parts.front().value;
        if (name == u"sup") {
            m_text.append({u"<sup>", {region.start, first.start - region.start}});
            expandInline(first);
            m_text.append({u"</sup>", {endOf(first), region.end - endOf(first)}});
        } else if (name == u"sort" || name == u"color") {
            if (name == u"sort" && parts.size() > 1) {
                writeSortKey(first);
            }
            expandInline(parts[std::min<size_t>(1, parts.size() - 1)].value);
        } else if (showFirst.contains(name)) {
            expandInline(first);
        } else {
            return false;
        }
        return true;
    }

    QStringView lineBefore(const Region& region) const {
        constexpr qsizetype reach = 2000;
        const QStringView before = m_source.first(region.start).right(reach);
        return before.sliced(before.lastIndexOf(u'\n') + 1).trimmed();
    }

    bool isInTableLine(const Region& region) const {
        const QStringView before = lineBefore(region);
        return before.startsWith(u'|') || before.startsWith(u'!') || before.contains(u"<td");
    }

    /// An unknown template is usually an icon or a note, so its arguments become asides. If it stands alone in a
    /// table cell, it is taken to hold the cell's content.
    void expandUnknown(const Region& region, const QString& name, std::span<const Part> arguments) {
        static const QRegularExpression cellStart(R"((?:[|!]|<t[dh][^>]*>)[ ']*(\{\{[^{}]*\}\} *)?$)");
        static const QRegularExpression cellEnd(R"(^[ ']*(?:\|\||!!|\n|</t[dh]|$))");
        static const QRegularExpression closing(R"((?:^|[ -])(?:end|bottom|footer)$)");
        constexpr qsizetype reach = 80;
        const auto start = isInTableLine(region) ? cellStart.match(lineBefore(region).right(reach).toString())
                                                 : QRegularExpressionMatch();
        const QStringView after = m_source.mid(region.end, reach);
        const auto figure = std::ranges::find_if(arguments, [&](const Part& part) {
            const QStringView argument = at(part.value).trimmed();
            return !argument.isEmpty() && argument[0].isDigit() && !argument.endsWith(u"px");
        });
        if (start.hasMatch() && cellEnd.match(after.toString()).hasMatch()) {
            if (arguments.empty()) {
                replace(region, start.hasCaptured(1) ? QStringView() : unknownText, TextKind::Literal);
            } else {
                expandInline(figure == arguments.end() ? arguments.back().value : figure->value);
            }
        } else if (lineBefore(region).isEmpty() && (after.isEmpty() || after.startsWith(u'\n')) &&
                   figure == arguments.end()) {
            replace(region, closing.match(name).hasMatch() ? closingTemplateLine : templateLine);
            for (const Part& argument : arguments) {
                setAside(argument.value);
            }
        } else {
            for (const Part& argument : arguments) {
                if (!at(argument.value).endsWith(u"px")) {
                    setAside(argument.value);
                }
            }
        }
    }

    /// Writes an infobox as a table with a row for each field. The template's name, its title and its picture go
    /// into the caption, since they say what it is about.
    void expandInfobox(const Region& region, Span name, std::span<const Part> fields) {
        static const QRegularExpression unshown(R"(^(?:#[0-9a-f]{3,8}|\d+ ?px|.*\.(?:png|jpe?g|gif|svg|webp))$)",
                                                QRegularExpression::CaseInsensitiveOption);
        const auto isShown = [&](const Part& field) {
            return !unshown.match(at(field.value).trimmed().toString()).hasMatch();
        };
        const auto keyOf = [&](const Part& field) { return at(field.name).trimmed().toString().toLower(); };
        const auto isTitle = [&](const Part& field) {
            return QStringList{"name", "title", "image", "type"}.contains(keyOf(field));
        };
        // As in MediaWiki, the last of two equal fields counts.
        QHash<QString, const Part*> last;
        for (const Part& field : fields) {
            last[keyOf(field)] = &field;
        }
        m_text.append({u"<table><caption>", trimmed(name)});
        copy(name, TextKind::Unseen);
        for (const Part& field : fields) {
            if (isTitle(field)) {
                write(u"<br>", field.value.start);
                if (isShown(field)) {
                    expandInline(field.value);
                } else {
                    copy(field.value, TextKind::Unseen);
                }
            }
        }
        for (const Part& field : fields) {
            if (!isTitle(field) && isShown(field) && (field.name.length == 0 || last[keyOf(field)] == &field)) {
                write(u"<tr><th>", field.value.start);
                copy(field.name, TextKind::Unseen);
                write(u"<td>", field.value.start);
                expandInline(field.value);
            }
        }
        write(u"</table>", region.end);
    }

    QStringView m_source;
    std::vector<Region> m_regions;
    const CallAnswer& m_answer;
    qsizetype m_answeredCalls = 0;
    MappedText m_text;
    std::vector<Span> m_arguments;
    size_t m_depth = 0;
};

} // namespace

Expansion expandWikitext(const Document& document, const CallAnswer& answer) {
    return WikitextExpander(document, answer).expanded();
}

} // namespace tower::markup
