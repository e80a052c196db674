#include "models/common/progress.h"
#include "models/markup/inline_markup.h"
#include "models/markup/preformatted.h"
#include "models/markup/readers.h"

#include <QHash>
#include <QRegularExpression>

namespace tower::markup {

Document readBbCode(const QString& text) {
    // What is not a known tag, such as [dmg], is text.
    static const QHash<QString, QString> htmlNames = [] {
        QHash<QString, QString> names{
            {"list", "ul"},   {"olist", "ol"},     {"*", "li"},      {"quote", "p"},
            {"code", "code"}, {"noparse", "code"}, {"img", "style"}, {"previewyoutube", "style"}};
        for (const QString& same : QString("b i u s strike sup sub h1 h2 h3 h4 h5 h6 hr br p ul ol li table tr td "
                                           "th url size color font center left right spoiler indent")
                                       .split(u' ')) {
            names.insert(same, same);
        }
        return names;
    }();
    static const QRegularExpression markup(R"(\[(/?)(\*|[a-z][a-z0-9]{0,15})([= ][^\[\]\n]{0,400})?\]|\n\s*)",
                                           QRegularExpression::CaseInsensitiveOption);
    Document document(text, Markup::BbCode);
    DocumentBuilder builder(document);
    qsizetype done = 0;
    QString literalUntil;
    const auto addUpTo = [&](qsizetype end) {
        const Span span{done, end - done};
        if (literalUntil.isEmpty()) {
            builder.addSource(span);
        } else {
            MappedText code;
            code.append({QStringView(text).sliced(span.start, span.length), span});
            addPreformatted(builder, code, {0, code.size()});
        }
    };
    for (const auto& match : markup.globalMatch(text)) {
        Progress::checkCurrent();
        const QString name = match.captured(2).toLower();
        const bool closes = match.capturedLength(1) > 0;
        const bool isTag = literalUntil.isEmpty() ? htmlNames.contains(name) : closes && name == literalUntil;
        if (!isTag && (match.hasCaptured(2) || !literalUntil.isEmpty())) {
            continue;
        }
        const Span source{match.capturedStart(), match.capturedLength()};
        addUpTo(source.start);
        done = endOf(source);
        if (isTag) {
            applyTag(builder, {htmlNames[name], match.capturedView(3), closes}, source);
            literalUntil = htmlNames[name] == u"code" && !closes ? name : QString();
        } else {
            builder.close(Element::Paragraph, source);
        }
    }
    addUpTo(text.size());
    builder.finish();
    return document;
}

} // namespace tower::markup
