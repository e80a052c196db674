// A file that several editors have written may mix \r\n, \n and \r. Text is edited with \n alone, and this puts
// each line's own end back. For example, "a\r\nb\nc\r\n" edited to "a\nnew\nb\nC\n" gives "a\r\nnew\nb\nC\r\n".
#pragma once

#include <QString>

namespace tower {

/// Gives each line of `edited` the end that it had in `original`. A new line takes the end of the line below it.
QString withLineEndsOf(QStringView original, QStringView edited);

} // namespace tower
