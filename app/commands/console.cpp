#include "app/commands/console.h"

#include <QtGlobal>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace tower {

void useUtf8Streams() {
#ifdef Q_OS_WIN
    // The console outlives the program, and gets its own code page back.
    static const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(codePage); });
    // Text mode would stop at a byte 26, spoil UTF-16, and change the line ends of a corrected page.
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
#endif
}

bool isErrorStreamSeen() {
#ifdef Q_OS_WIN
    const DWORD type = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
#else
    return true;
#endif
}

} // namespace tower
