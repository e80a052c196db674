#include "views/wiki/page_editor.h"

#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/wiki/find_bar.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QShortcut>

namespace tower::wiki {
namespace {

QString droppedFile(const QMimeData& data) {
    return data.hasUrls() ? data.urls().first().toLocalFile() : QString();
}

QString revisionName(const markup::Revision& revision) {
    QStringList parts{revision.page, QString::number(revision.id.value_or(0)),
                      revision.time.toUTC().toString("yyyy-MM-dd HH:mm"), revision.editor};
    parts.removeAll(QString());
    return parts.join(" · ");
}

/// Pasted text has no name.
QString openingStatus(const QString& name, const markup::PageFile& file) {
    if (file.form.isLossy) {
        return notUtf8Warning(name);
    }
    if (name.isEmpty() || file.revisions.front().id) {
        return name;
    }
    return WikiPaneText::tr(
               "%1 is checked as one page. It has no history, since it is not from the wiki's Special:Export.")
        .arg(name);
}

} // namespace

PageEditor::PageEditor(DataFolder& folder)
    : m_page(folder), m_source(new SourceView), m_findBar(new FindBar(*m_source)), m_revisions(new QComboBox),
      m_status(makeParagraph({}, Tone::Muted, 0.9)) {
    setSkin(*this, Skin::Panel);
    m_revisions->setAccessibleName(WikiPaneText::tr("Page and revision"));
    m_revisions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setContentsMargins(6, 0, 0, 0);
    QBoxLayout* column = makeColumn(this, 3, {8, 5, 6, 7});
    column->addLayout(buildTools());
    column->addWidget(m_revisions);
    column->addWidget(m_findBar);
    column->addWidget(m_source, 1);
    column->addWidget(m_status);

    // Both work wherever the focus is. A text field that has the focus takes Ctrl+V for itself.
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, this, &PageEditor::pastePage);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_findBar, &FindBar::open);
    connect(m_source, &SourceView::copyRefused, this,
            [this] { explainRefusedCopy(m_source->textCursor().selectionStart()); });
    connect(m_source, &SourceView::wholePagePasted, this, &PageEditor::replaceWith);
    connect(m_source, &SourceView::edited, this, [this] {
        m_page.edit(m_source->source());
        m_source->setPasteReplacesAll(false);
        setStatus(WikiPaneText::tr("Edited. Your edits stay here until you save the page or open another."));
        emit textChanged();
    });
    connect(m_revisions, &QComboBox::activated, this, [this](int index) {
        emit revisionChosen();
        showRevision(index);
    });

    if (m_page.restore()) {
        m_status->setText(
            WikiPaneText::tr("Your edits from last time. They stay until you save the page or open another."));
    } else {
        m_page.open("example.wiki", markup::readPageFile(readFile(":/examples/page.wiki", markup::maxWikiBytes)),
                    PageDrafts::Origin::Example);
        m_status->setText(WikiPaneText::tr("An example. Whatever you paste, open or drop replaces it."));
    }
    showFile();
}

QLayout* PageEditor::buildTools() {
    QToolButton* paste = makeToolButton("paste", WikiPaneText::tr("Paste"));
    paste->setToolTip(WikiPaneText::tr("Replace the text with the clipboard's"));
    connect(paste, &QToolButton::clicked, this, &PageEditor::pastePage);
    QToolButton* open = makeToolButton("open", WikiPaneText::tr("Open"));
    connect(open, &QToolButton::clicked, this, [this] {
        openFile(
            QFileDialog::getOpenFileName(this, WikiPaneText::tr("Open a page"), {},
                                         WikiPaneText::tr("Pages, exports and tables (*.wiki *.mediawiki *.md "
                                                          "*.bbcode *.txt *.xml *.csv *.tsv);;All files (*)")));
    });
    QToolButton* copy = makeToolButton("copy", WikiPaneText::tr("Copy"));
    copy->setToolTip(WikiPaneText::tr("Copy the whole text, to paste into the wiki"));
    connect(copy, &QToolButton::clicked, this, &PageEditor::copyPage);
    QToolButton* exports = makeMenuButton("export", WikiPaneText::tr("Export"));
    connect(exports->menu(), &QMenu::aboutToShow, this, [this, menu = exports->menu()] {
        menu->clear();
        menu->addAction(WikiPaneText::tr("Save the page…"), this, &PageEditor::savePage);
        emit exportMenuOpening(*menu);
    });
    auto* tools = new FlowLayout(0, 0);
    for (QToolButton* tool : {paste, open, copy, exports}) {
        tools->addWidget(tool);
    }
    return tools;
}

void PageEditor::pastePage() {
    if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
        replaceWith(*data);
    }
}

void PageEditor::copyPage() {
    if (m_source->source().contains(QChar::ReplacementCharacter)) {
        explainRefusedCopy(0);
        return;
    }
    QGuiApplication::clipboard()->setText(m_source->source());
    m_status->setText(WikiPaneText::tr("The text is on the clipboard."));
}

void PageEditor::explainRefusedCopy(qsizetype from) {
    const QString& text = m_source->source();
    const QChar lost = QChar::ReplacementCharacter;
    const qsizetype line = text.first(text.indexOf(lost, from)).count(u'\n') + 1;
    showError(this, WikiPaneText::tr("Not copied"),
              WikiPaneText::tr(
                  "Line %1 has a letter that could not be read, shown as %2. Pasting it would damage the wiki's "
                  "page. Type each such letter again, or save the file as UTF-8 and open it again.")
                  .arg(QString::number(line), lost));
}

void PageEditor::replaceWith(const QMimeData& data) {
    if (const QString path = droppedFile(data); !path.isEmpty()) {
        openFile(path);
    } else if (data.text().trimmed().isEmpty()) {
        m_status->setText(WikiPaneText::tr("There is no text to paste."));
    } else {
        load({}, [text = data.text()] { return text.toUtf8(); });
    }
}

void PageEditor::openFile(const QString& path) {
    if (!path.isEmpty()) {
        load(QFileInfo(path).fileName(), [&] { return readFile(path, markup::maxWikiBytes); });
    }
}

bool PageEditor::mayDiscardEdits() {
    return !m_page.hasUnsavedEdits() ||
           confirm(this, WikiPaneText::tr("Discard your edits?"),
                   WikiPaneText::tr("The new page replaces your edits, which are not saved as a file."),
                   WikiPaneText::tr("Discard"));
}

void PageEditor::load(const QString& name, const std::function<QByteArray()>& contents) {
    markup::PageFile file;
    try {
        file = markup::readPageFile(contents());
        if (file.revisions.empty()) {
            throw InputError(Cause::Unsupported, WikiPaneText::tr("This export holds no page."));
        }
    } catch (const InputError& error) {
        showError(this, WikiPaneText::tr("Not opened"), error.within(name).message());
        return;
    }
    if (!mayDiscardEdits()) {
        return;
    }
    m_page.open(name, std::move(file), PageDrafts::Origin::User);
    m_status->setText(openingStatus(name, *m_page.file()));
    showFile();
}

void PageEditor::showFile() {
    m_source->setPasteReplacesAll(m_page.origin() == PageDrafts::Origin::Example);
    m_revisions->clear();
    int latestOfFirstPage = 0;
    for (const markup::Revision& revision : m_page.file()->revisions) {
        if (revision.page == m_page.file()->revisions.front().page) {
            latestOfFirstPage = m_revisions->count();
        }
        m_revisions->addItem(revisionName(revision));
    }
    m_revisions->setVisible(m_page.file()->revisions.front().id.has_value());
    showRevision(latestOfFirstPage);
    emit fileOpened();
}

void PageEditor::showRevision(int index) {
    m_page.show(static_cast<size_t>(index));
    m_revisions->setCurrentIndex(index);
    m_source->setSource(m_page.shown().text);
    emit textChanged();
}

void PageEditor::savePage() {
    const auto contents = [this] { return encodeText(m_source->source(), m_page.file()->form); };
    if (saveAs(this, m_page.fileNameToSave(), WikiPaneText::tr("text"), contents)) {
        m_page.markSaved();
        setStatus(WikiPaneText::tr("Saved."));
    }
}

void PageEditor::annotateRevisions(const QStringList& remarks) {
    for (int index = 0; index < remarks.size(); ++index) {
        const QString name = revisionName(m_page.file()->revisions.at(static_cast<size_t>(index)));
        m_revisions->setItemText(index, remarks[index].isEmpty() ? name : name + " · " + remarks[index]);
    }
}

void PageEditor::setStatus(const QString& status) {
    m_status->setText(status);
}

} // namespace tower::wiki
