#include "views/wiki/wiki_checker.h"

#include "models/common/text.h"
#include "models/wiki/corrections.h"
#include "views/dialogs/message_boxes.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/side_by_side.h"
#include "views/report/export_menu.h"
#include "views/state/background_job.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/wiki/finding_card.h"
#include "views/wiki/findings_panel.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>

#include <algorithm>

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

} // namespace

WikiChecker::WikiChecker(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, FitOpener openFit)
    : m_rules(rules), m_look(look), m_openFit(std::move(openFit)), m_source(new SourceView),
      m_findings(new FindingsPanel), m_card(new FindingCard), m_revisions(new QComboBox),
      m_status(makeParagraph({}, Tone::Muted, 0.9)), m_textJob(new BackgroundJob), m_historyJob(new BackgroundJob),
      m_page(folder), m_pairings(folder) {
    setAcceptDrops(true);
    m_revisions->setAccessibleName(Text::tr("Page and revision"));
    m_revisions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setContentsMargins(6, 0, 0, 0);
    QFrame* panel = makePanel();
    QBoxLayout* page = makeColumn(panel, 3, {8, 5, 6, 7});
    page->addLayout(buildTools());
    page->addWidget(m_revisions);
    page->addWidget(m_source, 1);
    page->addWidget(m_status);
    QBoxLayout* side = makeColumn(nullptr, 10);
    side->addWidget(m_findings, 1);
    side->addWidget(m_card);
    QBoxLayout* jobs = makeRow(nullptr, 10);
    jobs->addWidget(m_textJob);
    jobs->addWidget(m_historyJob);
    QBoxLayout* column = makeColumn(this, 2);
    column->addLayout(jobs);
    column->addWidget(new SideBySide(panel, widgetOf(side), {.sidePercent = 50, .stackedHeight = 250}), 1);

    m_source->intercept = [this](const QMimeData& data) {
        const bool showsExample = m_page.origin() == PageDrafts::Origin::Example && !m_page.hasUnsavedEdits();
        const bool isWhole = showsExample || !droppedFile(data).isEmpty() || markup::isExport(data.text()) ||
                             data.text().size() > markup::maxWikiBytes;
        if (isWhole) {
            take(data);
        }
        return isWhole;
    };
    connect(m_source, &SourceView::edited, this, [this] {
        m_page.edit(m_source->source());
        m_status->setText(Text::tr("Edited. Your edits stay here until you save the page or open another."));
        checkText();
    });
    connect(m_source, &SourceView::findingVisited, m_findings, &FindingsPanel::selectFinding);
    connect(m_findings, &FindingsPanel::selectionChanged, this, &WikiChecker::followSelection);
    connect(m_revisions, &QComboBox::activated, this, [this](int index) {
        m_findings->leaveHistory();
        showRevision(index);
    });
    connect(m_source, &SourceView::scrolled, this, &WikiChecker::showCard);
    connect(m_card->correct, &QPushButton::clicked, this, &WikiChecker::correct);
    connect(m_card->correctAll, &QPushButton::clicked, this, &WikiChecker::correctAll);
    connect(m_card->adopt, &QPushButton::clicked, this, &WikiChecker::adopt);
    connect(m_card->checkAs, &QPushButton::clicked, this, &WikiChecker::checkAs);
    connect(m_card->disown, &QPushButton::clicked, this, &WikiChecker::disown);
    connect(m_card->fit, &QPushButton::clicked, this, &WikiChecker::sendToFit);

    observe({&rules}, this, [this] {
        m_rulesChanged = true;
        m_status->clear();
        checkAll();
    });
    observe({&look}, this, &WikiChecker::followSelection);

    if (m_page.restore()) {
        m_status->setText(
            Text::tr("Your edits from last time. They stay until you save the page or open another."));
    } else {
        m_page.open("example.wiki", markup::readPageFile(readFile(":/examples/page.wiki", markup::maxWikiBytes)),
                    PageDrafts::Origin::Example);
        m_status->setText(Text::tr("An example. Whatever you paste, open or drop replaces it."));
    }
    showFile();
}

QLayout* WikiChecker::buildTools() {
    QToolButton* paste = makeToolButton("paste", Text::tr("Paste"));
    paste->setToolTip(Text::tr("Replace the text with the clipboard's"));
    connect(paste, &QToolButton::clicked, this, [this] {
        if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
            take(*data);
        }
    });
    QToolButton* open = makeToolButton("open", Text::tr("Open"));
    connect(open, &QToolButton::clicked, this, [this] {
        openFile(QFileDialog::getOpenFileName(this, Text::tr("Open a page"), {},
                                              Text::tr("Pages, exports and tables (*.wiki *.mediawiki *.md "
                                                       "*.bbcode *.txt *.xml *.csv *.tsv);;All files (*)")));
    });
    QToolButton* copy = makeToolButton("copy", Text::tr("Copy"));
    copy->setToolTip(Text::tr("Copy the whole text, to paste into the wiki"));
    connect(copy, &QToolButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_source->source());
        m_status->setText(Text::tr("The text is on the clipboard."));
    });
    QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
    connect(exports->menu(), &QMenu::aboutToShow, this, [this, menu = exports->menu()] { fillExportMenu(*menu); });
    auto* tools = new FlowLayout(0, 0);
    for (QToolButton* tool : {paste, open, copy, exports}) {
        tools->addWidget(tool);
    }
    return tools;
}

void WikiChecker::fillExportMenu(QMenu& menu) {
    menu.clear();
    menu.addAction(Text::tr("Save the page…"), this, [this] {
        if (saveAs(this, m_page.fileNameToSave(), Text::tr("text"),
                   [this] { return encodeText(m_source->source(), m_page.file()->form); })) {
            m_page.markSaved();
            m_status->setText(Text::tr("Saved."));
        }
    });
    const Table table = m_findings->table();
    menu.addSection(table.title);
    addTableExports(menu, table, m_look->numberFormat());
}

void WikiChecker::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void WikiChecker::dropEvent(QDropEvent* event) {
    take(*event->mimeData());
}

void WikiChecker::take(const QMimeData& data) {
    if (const QString path = droppedFile(data); !path.isEmpty()) {
        openFile(path);
    } else if (data.text().trimmed().isEmpty()) {
        m_status->setText(Text::tr("There is no text to paste."));
    } else {
        load({}, [text = data.text()] { return text.toUtf8(); });
    }
}

void WikiChecker::openFile(const QString& path) {
    if (!path.isEmpty()) {
        load(QFileInfo(path).fileName(), [&] { return readFile(path, markup::maxWikiBytes); });
    }
}

bool WikiChecker::mayDiscardEdits() {
    return !m_page.hasUnsavedEdits() ||
           QMessageBox::question(this, Text::tr("Discard your edits?"),
                                 Text::tr("The new page replaces your edits, which are not saved as a file."),
                                 QMessageBox::Discard | QMessageBox::Cancel,
                                 QMessageBox::Cancel) == QMessageBox::Discard;
}

void WikiChecker::load(const QString& name, const std::function<QByteArray()>& contents) {
    markup::PageFile file;
    try {
        file = markup::readPageFile(contents());
        if (file.revisions.empty()) {
            throw InputError(Cause::Unsupported, Text::tr("This export holds no page."));
        }
    } catch (const InputError& error) {
        showError(this, Text::tr("Not opened"), error.within(name).message());
        return;
    }
    if (!mayDiscardEdits()) {
        return;
    }
    m_page.open(name, std::move(file), PageDrafts::Origin::User);
    m_status->setText(m_page.file()->form.isLossy ? notUtf8Warning(name) : name);
    showFile();
}

void WikiChecker::showFile() {
    m_revisions->clear();
    int latestOfFirstPage = 0;
    for (const markup::Revision& revision : m_page.file()->revisions) {
        latestOfFirstPage =
            revision.page == m_page.file()->revisions.front().page ? m_revisions->count() : latestOfFirstPage;
        m_revisions->addItem(revisionName(revision));
    }
    m_revisions->setVisible(m_page.file()->revisions.front().id.has_value());
    m_findings->setHistory(std::nullopt);
    showRevision(latestOfFirstPage);
    checkHistory();
}

void WikiChecker::showRevision(int index) {
    m_page.show(static_cast<size_t>(index));
    m_revisions->setCurrentIndex(index);
    m_source->setSource(m_page.shown().text);
    checkText();
}

void WikiChecker::showEvent(QShowEvent* /*event*/) {
    checkAll();
}

void WikiChecker::checkAll() {
    if (isVisible() && std::exchange(m_rulesChanged, false)) {
        checkText();
        checkHistory();
    }
}

void WikiChecker::checkText() {
    m_fresh = false;
    const auto show = [this](PageCheck check) {
        m_selected = nullptr;
        m_check = std::move(check);
        m_fresh = true;
        m_source->setFindings(m_check.findings);
        m_card->correctAll->setEnabled(std::ranges::any_of(m_check.findings, [](const Finding& each) {
            return each.status == Status::Differs && each.correction;
        }));
    };
    m_textJob->start(
        [this, show, book = m_rules.book(), pairings = m_pairings.all(),
         revision = m_page.shown()](Progress& progress) {
            PageChecker checker(book, {true, pairings});
            return
                [this, show, check = std::make_shared<PageCheck>(checkForCorrecting(checker, revision, progress))] {
                    show(std::move(*check));
                    m_findings->setCheck(m_check, m_source->textCursor().position());
                };
        },
        [this, show](const QString& cause) {
            show({});
            m_findings->setProblem(cause);
        });
}

void WikiChecker::checkHistory() {
    m_historyJob->cancel();
    // A draft holds edited texts, which say nothing of what the page's editors changed.
    if (m_page.file()->revisions.size() < 2 || m_page.origin() == PageDrafts::Origin::Draft) {
        return;
    }
    m_historyJob->start(
        [this, book = m_rules.book(), pairings = m_pairings.all(), file = m_page.file()](Progress& progress) {
            PageChecker checker(book, {false, pairings});
            const std::vector<PageCheck> checks = checkRevisions(checker, file->revisions, progress);
            const std::vector<FigureChange> changes = figureChanges(file->revisions, checks);
            decltype(m_changes) places;
            for (const FigureChange& change : changes) {
                places.emplace_back(change.revision,
                                    change.after ? std::optional(change.after->span.start) : std::nullopt);
            }
            QStringList names;
            for (const PageCheck& check : checks) {
                const auto differing =
                    static_cast<int>(std::ranges::count(check.findings, Status::Differs, &Finding::status));
                names += revisionName(rowOf(file->revisions, static_cast<int>(names.size()))) +
                         (differing > 0 ? " · " + Text::tr("%n difference(s) as exported", nullptr, differing)
                                        : QString());
            }
            return [this, places, names, table = historyTable(file->revisions, changes)] {
                m_changes = places;
                m_findings->setHistory(table);
                for (int index = 0; index < names.size(); ++index) {
                    m_revisions->setItemText(index, names[index]);
                }
            };
        },
        [this](const QString& cause) { m_status->setText(Text::tr("No history: %1").arg(cause)); });
}

void WikiChecker::followSelection() {
    const auto change = m_findings->currentChange();
    if (change && rowOf(m_changes, *change).first != m_page.shownIndex()) {
        showRevision(static_cast<int>(rowOf(m_changes, *change).first));
    }
    if (!m_fresh) {
        return;
    }
    m_selected = nullptr;
    if (const auto index = m_findings->currentFinding()) {
        m_selected = &rowOf(m_check.findings, *index);
    } else if (change) {
        const auto found = std::ranges::find_if(m_check.findings, [&](const Finding& finding) {
            return finding.span.start == rowOf(m_changes, *change).second;
        });
        m_selected = found == m_check.findings.end() ? nullptr : &*found;
    }
    m_source->reveal(m_selected);
    showCard();
    if (const markup::Revision& edit = m_page.file()->revisions[m_page.shownIndex()]; change) {
        m_status->setText(edit.comment.isEmpty() ? edit.editor : edit.editor + ": " + edit.comment.left(300));
    }
}

void WikiChecker::showCard() {
    if (m_fresh) {
        m_card->showFinding(*m_rules.book(), m_selected,
                            {m_selected && m_source->isInView(*m_selected),
                             m_selected && m_pairings.all().contains(m_selected->place),
                             m_selected && invitesFit(m_check, *m_selected)});
    }
}

} // namespace tower::wiki
