add_library(tower_commands STATIC)
tower_sources(tower_commands FOLDER commands)
target_link_libraries(tower_commands PUBLIC tower_models tower_translations)

add_executable(tower-calc calc_main.cpp)
target_link_libraries(tower-calc PRIVATE tower_commands)

add_library(tower_window STATIC)
set_target_properties(tower_window PROPERTIES AUTOMOC ON)
tower_sources(tower_window FOLDER window PRECOMPILE <QWidget>)
target_link_libraries(tower_window PUBLIC tower_views tower_translations)

add_executable(tower-companion WIN32 companion_main.cpp)
target_link_libraries(tower-companion PRIVATE tower_window tower_commands)

install(TARGETS tower-calc tower-companion)
