#pragma once

#include "views/wiki/page_drafts.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QMenu;
class QMimeData;

namespace tower::wiki {

class FindBar;
class SourceView;

/// The page that is being checked: its text, the choice of a revision, and the tools to paste, open, copy, search
/// and save it.
class PageEditor : public QFrame {
    Q_OBJECT

public:
    /// Opens the edits from last time, or else the example.
    explicit PageEditor(DataFolder& folder);

    const PageDrafts& page() const { return m_page; }
    SourceView& source() const { return *m_source; }

    /// Opens a dropped file or pasted text in place of the page. It asks first if that would discard edits.
    void replaceWith(const QMimeData& data);
    void showRevision(int index);
    /// Adds a remark, such as the number of differences, to each revision's name in the list.
    void annotateRevisions(const QStringList& remarks);
    /// Sets the line under the text.
    void setStatus(const QString& status);

signals:
    /// Comes after the textChanged for the new file.
    void fileOpened();
    /// The text was edited, or another revision is in view.
    void textChanged();
    void revisionChosen();
    /// The Export menu is about to open, and may get further entries.
    void exportMenuOpening(QMenu& menu);

private:
    QLayout* buildTools();
    void pastePage();
    void copyPage();
    void explainRefusedCopy(qsizetype from);
    void savePage();
    void openFile(const QString& path);
    void load(const QString& name, const std::function<QByteArray()>& contents);
    bool mayDiscardEdits();
    void showFile();

    PageDrafts m_page;
    SourceView* m_source;
    FindBar* m_findBar;
    QComboBox* m_revisions;
    QLabel* m_status;
};

} // namespace tower::wiki
