#include "views/neutral/neutral_pane.h"

#include "models/common/text.h"
#include "models/neutral/neutral_report.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_inputs.h"

namespace tower {
namespace {

QWidget* ratesSheet(Session& session) {
    auto* sheet = new Sheet(
        session, [](const ReportInputs& in) { return neutralReport(in.book, in.profile.neutral, in.format); });
    addNeutralStateInputs(sheet->inputs(), session);
    addSphereInput(sheet->inputs());
    return sheet;
}

} // namespace

NeutralPane::NeutralPane(Session& session)
    : Pane(Text::tr("Neutral"), Text::tr("How fast your levels grow the sphere, and what comes next."),
           {{"rates", Text::tr("Rates"), [&session] { return ratesSheet(session); }}}) {}

} // namespace tower
