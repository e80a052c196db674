#include "models/wiki/draft.h"

#include "models/storage/fields.h"

#include <limits>

namespace tower::wiki {
namespace {

void visitTime(FieldWriter& fields, const QDateTime& time) {
    fields.text("time", time.toString(Qt::ISODate));
}

void visitTime(const FieldReader& fields, QDateTime& time) {
    QString text;
    fields.text("time", text);
    time = QDateTime::fromString(text, Qt::ISODate);
}

constexpr auto visitDraft = [](auto& all, auto& draft) {
    all.text("name", draft.fileName);
    all.flag("byte_order_mark", draft.edited.form.hasByteOrderMark);
    all.flag("crlf", draft.edited.form.hasCrLf);
    all.text("with_mixed_line_ends", draft.edited.form.mixedOriginal);
    all.flag("not_utf8", draft.edited.form.isLossy);
    all.list("revisions", draft.edited.revisions, [](auto& fields, auto& revision) {
        fields.text("page", revision.page);
        fields.count("id", revision.id, std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
        visitTime(fields, revision.time);
        fields.text("editor", revision.editor);
        fields.text("comment", revision.comment);
        fields.text("text", revision.text);
    });
};

WikiDraft draftOfFormat1(const Json& document) {
    WikiDraft draft{document.textOr(u"name"), {}};
    if (const QString text = document.textOr(u"text"); !text.isEmpty()) {
        draft.edited.revisions.push_back({decodeText(text.toUtf8(), &draft.edited.form)});
    }
    return draft;
}

} // namespace

Json WikiDraft::toJson() const {
    return documentOf(*this, visitDraft);
}

WikiDraft WikiDraft::fromJson(const Json& document) {
    return formatVersion(document, format) == 1 ? draftOfFormat1(document)
                                                : readDocument<WikiDraft>(document, visitDraft);
}

} // namespace tower::wiki
