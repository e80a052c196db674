#include "views/wiki/page_drafts.h"

#include <QFileInfo>

#include <algorithm>

namespace tower::wiki {

PageDrafts::PageDrafts(DataFolder& folder)
    : m_autoSave(folder, "wiki-draft.json", WikiDraft::format, [this] { return draft().toJson(); }) {}

bool PageDrafts::restore() {
    m_autoSave.load([this](const Json& document) {
        WikiDraft saved = WikiDraft::fromJson(document);
        if (saved.edited.revisions.empty()) {
            return;
        }
        open(saved.fileName, std::move(saved.edited), Origin::Draft);
        for (size_t index = 0; index < m_file->revisions.size(); ++index) {
            m_edits[index] = {m_file->revisions[index].text, std::nullopt};
        }
    });
    return hasUnsavedEdits();
}

void PageDrafts::open(const QString& name, markup::PageFile file, Origin origin) {
    if (hasUnsavedEdits()) {
        m_autoSave.changedInPassing();
    }
    m_file = std::make_shared<const markup::PageFile>(std::move(file));
    m_name = name;
    m_origin = origin;
    m_shown = 0;
    m_edits.clear();
}

markup::Revision PageDrafts::shown() const {
    markup::Revision revision = m_file->revisions.at(m_shown);
    if (const auto edit = m_edits.find(m_shown); edit != m_edits.end()) {
        revision.text = edit->second.text;
    }
    return revision;
}

QString PageDrafts::fileNameToSave() const {
    return shown().id || QFileInfo(m_name).suffix().isEmpty() ? "page.wiki" : m_name;
}

PageDrafts::Edit& PageDrafts::editInView() {
    const QString& opened = m_file->revisions.at(m_shown).text;
    return m_edits.try_emplace(m_shown, Edit{opened, opened}).first->second;
}

void PageDrafts::edit(const QString& text) {
    editInView().text = text;
    m_autoSave.changed();
}

void PageDrafts::markSaved() {
    Edit& edit = editInView();
    edit.savedText = edit.text;
    m_autoSave.changedInPassing();
}

bool PageDrafts::hasUnsavedEdits() const {
    return std::ranges::any_of(m_edits, [](const auto& entry) { return entry.second.isUnsaved(); });
}

WikiDraft PageDrafts::draft() const {
    WikiDraft draft{m_name, {{}, m_file->form}};
    for (const auto& [index, edit] : m_edits) {
        if (edit.isUnsaved()) {
            draft.edited.revisions.emplace_back(m_file->revisions.at(index)).text = edit.text;
        }
    }
    return draft;
}

} // namespace tower::wiki
