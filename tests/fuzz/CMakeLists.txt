# Without libFuzzer it is still compiled, so that it stays whole and is linted.
if(TOWER_FUZZ)
    add_executable(tower_fuzz entry.cpp)
    target_link_options(tower_fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(tower_fuzz OBJECT entry.cpp)
endif()
target_link_libraries(tower_fuzz PRIVATE tower_models)
