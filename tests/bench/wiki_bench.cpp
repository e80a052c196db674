#include "tests/bench/process.h"

#include <QFile>
#include <QTemporaryDir>

namespace tower::bench {
namespace {

/// Revisions of the two test pages, with prose, up to the size.
QString writeExport(const QTemporaryDir& folder, qsizetype bytes) {
    QString page;
    for (const char* name : {"/arcade-facts.wiki", "/neutral-facts.wiki"}) {
        QFile file(TOWER_PEERS "/../../data" + QString(name));
        page += file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }
    page += QString("A '''sentence''' with a [[link|label]], a {{note|1}} and the number 12.\n").repeated(40);
    QByteArray xml = "<mediawiki><page><title>Arcade</title>";
    for (int id = 1; xml.size() < bytes; ++id) {
        xml += QString("<revision><id>%1</id><text>%2</text></revision>")
                   .arg(QString::number(id),
                        QString(page).replace("number 12", "number " + QString::number(id)).toHtmlEscaped())
                   .toUtf8();
    }
    QFile file(folder.filePath("export.xml"));
    return file.open(QIODevice::WriteOnly) && file.write(xml + "</page></mediawiki>") > 0 ? file.fileName()
                                                                                          : QString();
}

void wikiCheck(benchmark::State& state) {
    const QTemporaryDir folder;
    wholeProcess(
        state, {built("tower-calc"), "wiki-check", "--format", "json", writeExport(folder, state.range(0) * 1000)});
}

void wikiParseMwparserfromhell(benchmark::State& state) {
    const QTemporaryDir folder;
    wholeProcess(state,
                 {"/usr/bin/python3", TOWER_PEERS "/parse_export.py", writeExport(folder, state.range(0) * 1000)});
}

BENCHMARK(wikiCheck)->Arg(175)->Arg(1750)->Arg(17500)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(wikiParseMwparserfromhell)->Arg(175)->Arg(1750)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tower::bench
