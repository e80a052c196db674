file(GLOB catalogues CONFIGURE_DEPENDS "*.ts")
qt_add_translation(compiled_catalogues ${catalogues} OPTIONS -silent)
add_library(tower_translations STATIC "${PROJECT_SOURCE_DIR}/app/language.cpp")
qt_add_resources(tower_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_catalogues})
target_link_libraries(tower_translations PUBLIC tower_models)

add_custom_target(update_translations
    COMMAND "${CMAKE_COMMAND}" "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}" -P "${CMAKE_CURRENT_SOURCE_DIR}/update.cmake"
    VERBATIM)
