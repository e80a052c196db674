#include "views/report/export_menu.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/report/chat_text.h"
#include "models/report/export_choice.h"
#include "models/report/writers.h"
#include "views/dialogs/save_as.h"
#include "views/report/picture_dialog.h"
#include "views/report/wikitable_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

#include <array>

namespace tower {

void addTableExports(QMenu& menu, const Table& table, const NumberFormat& format, const RulebookPtr& book) {
    struct Kind {
        OutputFormat output;
        QString name;
        QString suffix;
    };
    const std::array kinds{Kind{OutputFormat::Csv, "CSV", ".csv"}, Kind{OutputFormat::Tsv, "TSV", ".tsv"},
                           Kind{OutputFormat::Json, "JSON", ".json"},
                           Kind{OutputFormat::Markdown, "Markdown", ".md"}};
    QWidget* owner = menu.parentWidget();
    for (const Kind& kind : kinds) {
        menu.addAction(Text::tr("Table as %1…").arg(kind.name), owner, [=] {
            saveAs(owner, table.name + kind.suffix, kind.name,
                   [&] { return tableFile(withOverridesNoted(table), kind.output, format); });
        });
    }
    menu.addAction(Text::tr("Table as a wikitable…"), owner,
                   [=] { showWikitableDialog(owner, table, format.notation(), book); });
    menu.addAction(Text::tr("Copy as Markdown"), owner, [=] {
        QGuiApplication::clipboard()->setText(
            writeTable(withOverridesNoted(table), OutputFormat::Markdown, format));
    });
}

void addChatExport(QMenu& menu, const InputSummary& inputs, const std::vector<Answer>& answers,
                   const Section& section, const NumberFormat& format) {
    if (!answers.empty()) {
        menu.addAction(section.stepKeys.isEmpty() ? Text::tr("Copy the answers as text")
                                                  : Text::tr("Copy the plan as text"),
                       &menu, [text = chatText(inputs.whole, answers, section, format.compact())] {
                           QGuiApplication::clipboard()->setText(text);
                       });
        menu.addSeparator();
    }
}

void addChartExports(QMenu& menu, const InputSummary& inputs, const Section& section, const NumberFormat& format) {
    QWidget* owner = menu.parentWidget();
    for (const Plot& plot : section.plots) {
        if (plot.series.empty()) {
            continue;
        }
        const bool isOneOfSeveral = section.plots.size() > 1;
        const QString name = plot.series.front().name;
        const QString subject = section.table.caption.isEmpty() ? section.table.title : section.table.caption;
        const ChartPicture picture{plot, format, isOneOfSeveral ? name : subject, inputs};
        menu.addAction(isOneOfSeveral ? Text::tr("Copy the chart %1").arg(quoted(name))
                                      : Text::tr("Copy the chart"),
                       owner, [picture] { QGuiApplication::clipboard()->setImage(picture.toImage()); });
        menu.addAction(
            isOneOfSeveral ? Text::tr("Chart %1 as a picture…").arg(quoted(name)) : Text::tr("Chart as a picture…"),
            owner, [owner, picture, stem = section.table.name] { showPictureDialog(owner, picture, stem); });
    }
    menu.addSeparator();
}

} // namespace tower
