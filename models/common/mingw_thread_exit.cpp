// MinGW before GCC 13 frees a thread's thread_local objects before it runs their destructors. A worker that has
// used a regular expression then crashes as it ends. Both steps run in the order in which they were first needed,
// so the destructors are asked for before anything else.
#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" [[gnu::constructor(101)]] void towerDestroyThreadLocalsFirst() {
#if __GNUC__ < 13
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
#endif
}
#endif
