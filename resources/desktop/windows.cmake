# What makes the installed folder whole on Windows: icon and version, Qt's plugins and texts, libraries, and licences.

function(tower_resources program description)
    configure_file(windows.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endfunction()
tower_resources(tower-companion "Tower Companion")
tower_resources(tower-calc "Tower Companion on the command line")

# A static Qt has linked its plugins in.
set(plugins "")
get_target_property(qt_kind Qt6::Core TYPE)
if(qt_kind STREQUAL "SHARED_LIBRARY")
    foreach(plugin Qt6::QWindowsIntegrationPlugin Qt6::QSvgPlugin)
        get_target_property(folder ${plugin} QT_PLUGIN_TYPE)
        install(FILES "$<TARGET_FILE:${plugin}>" DESTINATION "plugins/${folder}")
        list(APPEND plugins "$<TARGET_FILE:${plugin}>")
    endforeach()
endif()

file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" "[Paths]\nPlugins = plugins\nTranslations = translations\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION .)
find_file(TOWER_QT_GERMAN qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" "${QT_HOST_PATH}/share/qt6/translations")
install(FILES "${TOWER_QT_GERMAN}" DESTINATION translations)

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(library_folders "${QT6_INSTALL_PREFIX}/bin" "${compiler_folder}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
set(binaries "$<TARGET_FILE:tower-companion>" "$<TARGET_FILE:tower-calc>" ${plugins})
install(CODE "set(BINARIES \"${binaries}\")
              set(FOLDERS \"${library_folders}\")
              set(STRIP \"${CMAKE_STRIP}\")
              set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
install(SCRIPT libraries.cmake)

# Headers and static libraries leave no file to ask about, so their packages are named here.
if(CMAKE_CROSSCOMPILING)
    set(msys2_prefix "")
    set(compiled_in qt6-base-dev qt6-charts-dev qt6-svg-dev libgmp-dev libmpfr-dev libmd4c-dev nlohmann-json3-dev
                    mingw-w64-x86-64-dev)
else()
    set(msys2_prefix "${QT6_INSTALL_PREFIX}")
    set(compiled_in nlohmann-json crt headers)
    list(TRANSFORM compiled_in PREPEND "\$ENV{MINGW_PACKAGE_PREFIX}-")
endif()
set(packed "\${libraries}" ${plugins} "${TOWER_QT_GERMAN}")
install(CODE "set(PACKED \"${packed}\")
              set(COMPILED_IN \"${compiled_in}\")
              set(MSYS2_PREFIX \"${msys2_prefix}\")")
install(SCRIPT notices.cmake)
