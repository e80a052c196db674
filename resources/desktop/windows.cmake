# What makes the installed folder whole on Windows: icon and version, Qt's plugins and texts, libraries, and licences.

function(tower_resources program description)
    configure_file(windows.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endfunction()
tower_resources(tower-companion "Tower Companion")
tower_resources(tower-calc "Tower Companion on the command line")

# A static Qt has linked its plugins in.
set(binaries "$<TARGET_FILE:tower-companion>;$<TARGET_FILE:tower-calc>")
get_target_property(qt_kind Qt6::Core TYPE)
if(qt_kind STREQUAL "SHARED_LIBRARY")
    foreach(plugin Qt6::QWindowsIntegrationPlugin Qt6::QSvgPlugin)
        get_target_property(folder ${plugin} QT_PLUGIN_TYPE)
        install(FILES "$<TARGET_FILE:${plugin}>" DESTINATION "plugins/${folder}")
        list(APPEND binaries "$<TARGET_FILE:${plugin}>")
    endforeach()
endif()

file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" "[Paths]\nPlugins = plugins\nTranslations = translations\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/qt.conf" DESTINATION .)
find_file(TOWER_QT_GERMAN qtbase_de.qm NO_CMAKE_FIND_ROOT_PATH REQUIRED
          HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}" "${QT_HOST_PATH}/share/qt6/translations")
install(FILES "${TOWER_QT_GERMAN}" DESTINATION translations)

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(library_folders "${QT6_INSTALL_PREFIX}/bin" "${compiler_folder}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
install(CODE "set(BINARIES \"${binaries}\")
              set(FOLDERS \"${library_folders}\")
              set(STRIP \"${CMAKE_STRIP}\")
              set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")")
install(SCRIPT libraries.cmake)

# MSYS2 keeps every package's licence there, and the folder of a cross build must do the same.
install(DIRECTORY "${QT6_INSTALL_PREFIX}/share/licenses" DESTINATION .)
if(CMAKE_CROSSCOMPILING)
    foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64)
        install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "licenses/${package}")
    endforeach()
endif()
