#pragma once

#include "models/common/json.h"
#include "models/markup/page_file.h"

namespace tower::wiki {

/// The edits in the Wiki pane that have been neither saved nor discarded.
struct WikiDraft {
    /// Format 1 held one text. Format 2 holds every edited revision of an export, and how the file was encoded.
    static constexpr int format = 2;

    QString fileName;
    /// Only the edited revisions, with their edited texts. An export can be far too large to keep whole.
    markup::PageFile edited;

    Json toJson() const;
    static WikiDraft fromJson(const Json& document);
};

} // namespace tower::wiki
