#pragma once

#include "models/common/text_file.h"

#include <QDateTime>

#include <optional>

namespace tower::markup {

/// One text to check. All but the text is known only for an export.
struct Revision {
    QString text;
    QString page = {};
    std::optional<qint64> id = {};
    QDateTime time = {};
    QString editor = {};
    QString comment = {};
    /// The export names the revision, but leaves its text out.
    bool isWithheld = false;
    size_t placeInFile = 0;
};

/// A plain page or a spreadsheet is one revision. A Special:Export file may have many, with each page's oldest
/// first.
struct PageFile {
    std::vector<Revision> revisions;
    TextForm form = {};
};

/// Throws InputError for what is not text, too large, or broken XML. No entity is expanded or fetched.
/// `take` sees each revision as soon as it is read, and may drop its text.
PageFile readPageFile(QByteArray bytes, const std::function<void(Revision&)>& take = {});
bool isExport(QStringView text);

} // namespace tower::markup
