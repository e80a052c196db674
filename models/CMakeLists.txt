add_library(tower_models STATIC)
set_target_properties(tower_models PROPERTIES AUTOMOC ON)
tower_sources(tower_models FOLDER .)
target_link_libraries(tower_models PUBLIC Qt6::Core PRIVATE Qt6::Concurrent nlohmann_json::nlohmann_json
                      PkgConfig::Multiprecision PkgConfig::Md4c ZLIB::ZLIB)

# <QWidget> is not on this target's path, but <QtWidgets/QWidget> is. Every Gui, Widgets and Charts header needs
# qtguiglobal.h, so defining its include guard makes them all fail to compile here.
target_compile_definitions(tower_models PRIVATE QTGUIGLOBAL_H)

# A fused multiply-add rounds otherwise, and a seeded run must be the same on every processor.
target_compile_options(tower_models PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

# Nothing calls this function, so the linker must be told to keep it.
if(MINGW)
    target_link_options(tower_models INTERFACE LINKER:-u,towerDestroyThreadLocalsFirst)
endif()

file(GLOB rule_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/rules/*.json"
     "${PROJECT_SOURCE_DIR}/resources/wiki/*.json" "${PROJECT_SOURCE_DIR}/resources/wiki/*/*.txt"
     "${PROJECT_SOURCE_DIR}/resources/markup/wording.json"
     "${PROJECT_SOURCE_DIR}/resources/rooms/*.txt" "${PROJECT_SOURCE_DIR}/resources/share-dictionary-*.txt")
qt_add_resources(tower_models rules PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${rule_files}
                 OPTIONS --no-compress)
