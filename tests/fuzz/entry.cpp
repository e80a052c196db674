#include "tests/fuzz/readers.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    static const tower::fuzz::Reader reader = tower::fuzz::readers().at(qEnvironmentVariable("TOWER_READER"));
    tower::fuzz::feed(reader, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
