#pragma once

#include "models/report/report.h"

namespace tower {

/// Writes a page as plain lines for a chat: its inputs, its answers, and the first steps of the section, if that is
/// a plan. It has no columns to align, because chats use a proportional font.
QString chatText(const QString& inputs, const std::vector<Answer>& answers, const Section& section,
                 const NumberFormat& format);

} // namespace tower
