add_library(tower_views STATIC)
set_target_properties(tower_views PROPERTIES AUTOMOC ON)
tower_sources(tower_views FOLDER . PRECOMPILE <QWidget> <QPainter> <QLabel> <QKeyEvent>)
target_link_libraries(tower_views PUBLIC tower_models Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)

if(UNIX AND NOT APPLE)
    pkg_check_modules(Xkb REQUIRED IMPORTED_TARGET xkbcommon-x11)
    target_link_libraries(tower_views PRIVATE PkgConfig::Xkb)
    target_compile_definitions(tower_views PRIVATE TOWER_XKB)
endif()

file(GLOB art CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg"
     "${PROJECT_SOURCE_DIR}/resources/sprites/*.svg"
     "${PROJECT_SOURCE_DIR}/resources/examples/*")
qt_add_resources(tower_views art PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${art})
