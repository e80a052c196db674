#pragma once

#include "models/wiki/draft.h"
#include "views/state/auto_save.h"

#include <map>

namespace tower::wiki {

/// The open file and the user's edits of it. Every edit is kept in the data folder until the page is saved or the
/// edit is discarded, so quitting loses none.
class PageDrafts {
public:
    enum class Origin { Example, User, Draft };

    explicit PageDrafts(DataFolder& folder);

    /// Opens the edits from last time, and returns whether there were any.
    bool restore();
    /// Discards all edits.
    void open(const QString& name, markup::PageFile file, Origin origin);

    Origin origin() const { return m_origin; }
    /// The file as it was opened.
    const std::shared_ptr<const markup::PageFile>& file() const { return m_file; }
    size_t shownIndex() const { return m_shown; }
    /// The revision in view, with its edits.
    markup::Revision shown() const;
    QString fileNameToSave() const;

    void show(size_t revision) { m_shown = revision; }
    /// Both act on the revision in view.
    void edit(const QString& text);
    void markSaved();
    bool hasUnsavedEdits() const;

private:
    struct Edit {
        QString text;
        /// The text that the user has outside this program. It is unknown for a draft from last time.
        std::optional<QString> savedText;

        bool isUnsaved() const { return text != savedText; }
    };

    Edit& editInView();
    WikiDraft draft() const;

    std::shared_ptr<const markup::PageFile> m_file;
    QString m_name;
    Origin m_origin = Origin::Example;
    size_t m_shown = 0;
    /// By the revision's index in the file.
    std::map<size_t, Edit> m_edits;
    AutoSave m_autoSave;
};

} // namespace tower::wiki
