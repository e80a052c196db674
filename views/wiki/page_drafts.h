#pragma once

#include "models/wiki/reading/page_file.h"
#include "views/state/auto_save.h"

#include <map>
#include <set>

namespace tower {

/// The open file and the user's edits of it. An edit that has not been copied or saved outlasts a logout or a
/// crash, when nobody can be asked about it.
class PageDrafts {
public:
    explicit PageDrafts(DataFolder& folder);

    /// Calls `open` if there are edits from last time, and returns whether there were.
    bool restore(const std::function<void(const QString& name, const QString& text)>& open);
    void open(const QString& name, PageFile file);

    const std::shared_ptr<const PageFile>& file() const { return m_file; }
    size_t shownIndex() const { return m_shown; }
    /// With its edits.
    Revision shown() const;
    QString fileNameToSave() const;

    void show(size_t revision) { m_shown = revision; }
    void edit(const QString& text);
    void markKept();
    bool hasUnkeptEdits() const { return !m_unkept.empty() && !isExample; }

    /// Edits of the example are not worth keeping.
    bool isExample = true;

private:
    Json contents() const;

    std::shared_ptr<const PageFile> m_file;
    QString m_name;
    size_t m_shown = 0;
    std::map<size_t, QString> m_texts;
    std::set<size_t> m_unkept;
    AutoSave m_saved;
};

} // namespace tower
