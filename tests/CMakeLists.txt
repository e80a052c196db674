find_package(Qt6 REQUIRED COMPONENTS Test)

# One program a folder, since each costs a link and a parse of Qt's headers.
function(tower_test folder)
    set(target tests_${folder})
    add_executable(${target} support/main.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    tower_sources(${target} FOLDER ${folder} PRECOMPILE <QTest>)
    target_link_libraries(${target} PRIVATE Qt6::Test tower_commands ${ARGN})
    target_compile_definitions(${target} PRIVATE TOWER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
    add_test(NAME ${folder} COMMAND ${target})
    # Wine finds MinGW's own libraries there.
    if(CMAKE_CROSSCOMPILING)
        list(JOIN CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES "\\;" folders)
        set_tests_properties(${folder} PROPERTIES ENVIRONMENT "WINEPATH=${folders}")
    endif()
endfunction()

tower_test(models PkgConfig::Multiprecision)
tower_test(app)
tower_test(views tower_window Qt6::Svg)
add_executable(profile_keeper checks/profile_keeper.cpp)
target_link_libraries(profile_keeper PRIVATE tower_window)
# A static Qt links only the system's own platform, and without this one a test waits behind a message box.
if(TARGET Qt6::QOffscreenIntegrationPlugin)
    qt_import_plugins(tests_views INCLUDE Qt6::QOffscreenIntegrationPlugin)
    qt_import_plugins(profile_keeper INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()
add_dependencies(tests_app tower-calc tower-companion profile_keeper)

add_subdirectory(fuzz)

# Passes when a model that includes a widget header fails to compile.
add_library(widget_in_models OBJECT EXCLUDE_FROM_ALL checks/widget_in_models.cpp)
target_link_libraries(widget_in_models PRIVATE Qt6::Core)
target_compile_definitions(widget_in_models PRIVATE $<TARGET_PROPERTY:tower_models,COMPILE_DEFINITIONS>)
set_target_properties(widget_in_models PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME layers COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}" --target widget_in_models)
set_tests_properties(layers PROPERTIES PASS_REGULAR_EXPRESSION "QtGui.*error")

add_test(NAME install COMMAND "${CMAKE_COMMAND}" "-DBUILD=${PROJECT_BINARY_DIR}" "-DBIN=${CMAKE_INSTALL_BINDIR}"
                              "-DSUFFIX=${CMAKE_EXECUTABLE_SUFFIX}" "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -P
                              "${CMAKE_CURRENT_SOURCE_DIR}/checks/install.cmake")
if(DPKG_SHLIBDEPS AND NOT WIN32)
    add_test(NAME old_qt COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/checks/old_qt.sh")
    add_test(NAME packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/checks/packages.sh" "${PROJECT_BINARY_DIR}")
endif()
