find_package(benchmark REQUIRED)

add_executable(bare_chart peers/bare_chart.cpp)
target_link_libraries(bare_chart PRIVATE tower_options Qt6::Charts)
add_executable(peak_memory peers/peak_memory.cpp)
target_link_libraries(peak_memory PRIVATE tower_options)

add_executable(tower_bench)
tower_sources(tower_bench FOLDER . EXCEPT ^peers/)
target_link_libraries(tower_bench PRIVATE benchmark::benchmark tower_window tower_commands)
add_dependencies(tower_bench bare_chart peak_memory tower-calc tower-companion)
target_compile_definitions(tower_bench PRIVATE TOWER_PEERS="${CMAKE_CURRENT_SOURCE_DIR}/peers")
