#include "views/wiki/page_drafts.h"

#include <QFileInfo>

namespace tower {
namespace {

constexpr int draftFormat = 1;

} // namespace

PageDrafts::PageDrafts(DataFolder& folder)
    : m_saved(folder, "wiki-draft.json", draftFormat, [this] { return contents(); }) {}

bool PageDrafts::restore(const std::function<void(const QString& name, const QString& text)>& open) {
    m_saved.load(
        [&](const Json& document) {
            formatVersion(document, draftFormat);
            if (const QString text = document.textOr(u"text"); !text.isEmpty()) {
                open(document.textOr(u"name"), text);
                m_unkept.insert(m_shown);
            }
        },
        DocumentStore::Fallback::None);
    return hasUnkeptEdits();
}

void PageDrafts::open(const QString& name, PageFile file) {
    m_file = std::make_shared<const PageFile>(std::move(file));
    m_name = name;
    m_shown = 0;
    isExample = false;
    m_texts.clear();
    if (!std::exchange(m_unkept, {}).empty()) {
        m_saved.changed();
    }
}

Revision PageDrafts::shown() const {
    Revision revision = m_file->revisions.at(m_shown);
    if (const auto edited = m_texts.find(m_shown); edited != m_texts.end()) {
        revision.text = edited->second;
    }
    return revision;
}

QString PageDrafts::fileNameToSave() const {
    return shown().id || QFileInfo(m_name).suffix().isEmpty() ? "page.wiki" : m_name;
}

void PageDrafts::edit(const QString& text) {
    m_texts[m_shown] = text;
    m_unkept.insert(m_shown);
    m_saved.changed();
}

void PageDrafts::markKept() {
    m_unkept.erase(m_shown);
    m_saved.changed();
}

Json PageDrafts::contents() const {
    const bool isUnkept = !isExample && m_unkept.contains(m_shown);
    return Json::object()
        .set("format", Json::integer(draftFormat))
        .set("name", shown().id ? QString() : m_name)
        .set("text", isUnkept ? shown().text.replace(u'\n', m_file->form.hasCrLf ? "\r\n" : "\n") : QString());
}

} // namespace tower
