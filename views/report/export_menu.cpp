#include "views/report/export_menu.h"

#include "models/common/text.h"
#include "models/report/export_choice.h"
#include "models/report/writers.h"
#include "views/chart/chart.h"
#include "views/dialogs/save_as.h"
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

void addChartExports(QMenu& menu, Chart& chart, const QString& fileStem, bool oneOfSeveral) {
    menu.addSeparator();
    for (const auto& [kind, render] :
         {std::pair(QString("PNG"), &Chart::toPng), std::pair(QString("SVG"), &Chart::toSvg)}) {
        const QString label = oneOfSeveral
                                  ? Text::tr("Chart of %1 as %2…").arg(chart.plot().series.at(0).name, kind)
                                  : Text::tr("Chart as %1…").arg(kind);
        menu.addAction(label, &chart, [&chart, fileStem, kind, render] {
            saveAs(&chart, fileStem + u'.' + kind.toLower(), kind, [&] { return (chart.*render)(); });
        });
    }
}

} // namespace tower
