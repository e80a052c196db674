#include "views/rules/publish_dialog.h"

#include "models/common/text.h"
#include "models/publish/calls.h"
#include "models/publish/wiki_source.h"
#include "views/dialogs/dialogs.h"
#include "views/dialogs/save_as.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"
#include "views/style/skin.h"
#include "views/style/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <array>

namespace tower {
namespace {

class PublishDialog final : public QDialog {
public:
    PublishDialog(QWidget* parent, const RulebookPtr& book)
        : QDialog(parent), m_publishers{{{book, publish::Target::Lua}, {book, publish::Target::Template}}} {
        setWindowTitle(RulesText::tr("Publish the rules on a wiki"));
        m_kind->setToolTip(
            RulesText::tr("A module needs the Scribunto extension, and a template ParserFunctions."));
        m_name->setAccessibleName(RulesText::tr("Name of the page"));
        m_name->setToolTip(m_name->accessibleName());
        setSkin(*m_preview, Skin::Editor);
        m_preview->setAccessibleName(RulesText::tr("Source"));
        m_preview->setReadOnly(true);
        m_preview->setFont(codeFont());
        m_preview->setTabStopDistance(m_preview->fontMetrics().horizontalAdvance("    "));
        m_preview->setTabChangesFocus(true);
        m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
        auto* choices = new FlowLayout(8, 6);
        for (QWidget* choice : std::initializer_list<QWidget*>{m_kind, m_name, m_part}) {
            choices->addWidget(choice);
        }
        auto* close = new QPushButton(RulesText::tr("Close"));
        QBoxLayout* buttons = makeRow(nullptr, 8);
        buttons->addWidget(m_status, 1);
        for (QPushButton* button : {close, m_save, m_copy}) {
            buttons->addWidget(button);
            button->setAutoDefault(false);
        }
        m_copy->setDefault(true);
        QBoxLayout* column = makeColumn(this, 10, {16, 16, 16, 14});
        column->addLayout(choices);
        column->addWidget(m_problem);
        column->addWidget(m_preview, 1);
        column->addLayout(buttons);

        connect(m_kind, &QTabBar::currentChanged, this, &PublishDialog::refresh);
        connect(m_part, &QTabBar::currentChanged, this, &PublishDialog::refresh);
        connect(m_name, &QLineEdit::textChanged, this, &PublishDialog::refresh);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_save, &QPushButton::clicked, this, &PublishDialog::save);
        connect(m_copy, &QPushButton::clicked, this, [this] {
            QGuiApplication::clipboard()->setText(m_text);
            m_status->setText(RulesText::tr("Copied. Paste it into the page %1.").arg(m_title));
        });
        resize(760, 560);
        refresh();
    }

private:
    bool showsUsage() const { return m_part->currentIndex() == 1; }
    bool isModule() const { return m_kind->currentIndex() == 0; }

    void refresh() {
        publish::Publisher& publisher = m_publishers.at(static_cast<size_t>(m_kind->currentIndex()));
        const publish::Publication publication = publish::publicationOf(publisher, publisher.usualIds());
        constexpr qsizetype mostRefusalsShown = 4;
        QStringList problems = publication.refusals.mid(0, mostRefusalsShown);
        if (publication.refusals.size() > mostRefusalsShown) {
            problems += RulesText::tr("In all, %n rule(s) are left out.", nullptr,
                                      static_cast<int>(publication.refusals.size()));
        }
        m_text.clear();
        try {
            const publish::WikiPage page{publisher.target(), publish::pageNameFrom(m_name->text())};
            m_title = (isModule() ? "Module:" : "Template:") + page.name + (showsUsage() ? "/doc" : "");
            if (!publication.rules.empty()) {
                m_text =
                    showsUsage() ? publish::usageText(publication, page) : publish::sourceText(publication, page);
            }
            m_status->setText(
                RulesText::tr("%n rule(s), for the page %1", nullptr, static_cast<int>(publication.rules.size()))
                    .arg(m_title));
        } catch (const InputError& error) {
            problems.prepend(error.message());
        }
        m_problem->setText(problems.join(u'\n'));
        m_problem->setVisible(!problems.isEmpty());
        m_preview->setPlainText(m_text);
        m_save->setEnabled(!m_text.isEmpty());
        m_copy->setEnabled(!m_text.isEmpty());
    }

    void save() {
        const bool isLua = isModule() && !showsUsage();
        saveAs(this, QString(showsUsage() ? "usage" : "rules") + (isLua ? ".lua" : ".wiki"),
               isLua ? "Lua" : Text::tr("wikitext"), [this] { return m_text.toUtf8(); });
    }

    std::array<publish::Publisher, 2> m_publishers;
    QString m_text;
    QString m_title;
    QTabBar* m_kind = makeSegments(RulesText::tr("Kind"), {RulesText::tr("Lua module"), RulesText::tr("Template")});
    QLineEdit* m_name = new QLineEdit(publish::defaultPageName.toString());
    QTabBar* m_part = makeSegments(RulesText::tr("Page"), {RulesText::tr("Formulas"), RulesText::tr("Usage page")});
    QLabel* m_problem = makeParagraph({}, Tone::Error);
    QPlainTextEdit* m_preview = new QPlainTextEdit;
    QLabel* m_status = makeParagraph();
    QPushButton* m_save = new QPushButton(Text::tr("Save…"));
    QPushButton* m_copy = makePrimaryButton(Text::tr("Copy"));
};

} // namespace

void showPublishDialog(QWidget* parent, const RulebookPtr& book) {
    PublishDialog(parent, book).exec();
}

} // namespace tower
