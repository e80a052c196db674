#pragma once

#include "models/wiki/finding.h"

#include <QPlainTextEdit>

#include <span>

namespace tower::wiki {

/// A page's source with line numbers, and its findings marked in place.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    /// While this is set, as for the example, any paste is a whole page. A file or an export always is.
    void setPasteReplacesAll(bool replaces) { m_pasteReplacesAll = replaces; }

    /// Exactly as it was given and edited; toPlainText would turn no-break spaces into plain ones.
    const QString& source() const { return m_source; }
    void setSource(const QString& source);
    /// As one step that can be undone.
    void apply(const markup::Correction& correction);

    /// The findings must stay alive until the next call. An edit drops them.
    void setFindings(std::span<const Finding> findings);
    void reveal(const Finding* finding);
    bool isInView(const Finding& finding) const;
    void scrollTo(const Finding& finding);

    enum class Search { FromHere, Next, Previous };
    /// Selects the text, whatever its case, and goes on from the other end of the page. Returns whether it is
    /// there.
    bool findText(const QString& text, Search search);

signals:
    void edited();
    void scrolled();
    /// The user tried to copy or cut a selection with a letter that was lost in reading.
    void copyRefused();
    /// What was pasted or dropped should replace the page. It has not been inserted.
    void wholePagePasted(const QMimeData& data);
    /// The index of the finding that the user moved the cursor to.
    void findingVisited(int index);

protected:
    bool canInsertFromMimeData(const QMimeData* data) const override;
    void insertFromMimeData(const QMimeData* data) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTextCursor cursorOver(Span span) const;
    bool selectionHasLostLetter() const;
    void chooseWrapping(QStringView text);
    void followEdit();
    void followCursor();
    void markVisible();
    void layOutGutter();
    void paintGutter();

    QWidget* m_gutter;
    QString m_source;
    std::span<const Finding> m_findings;
    const Finding* m_current = nullptr;
    bool m_steering = false;
    bool m_isNew = true;
    bool m_pasteReplacesAll = false;
};

QColor statusColor(Status status);

} // namespace tower::wiki
