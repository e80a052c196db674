find_package(Qt6 REQUIRED COMPONENTS Test)

# Puts the tests of each subject, such as models/adventure and all below it, into one unity unit. A unit costs seconds
# in the compiler and in clang-tidy however little it holds, so subjects with few test files share one.
function(tower_group_tests sources)
    set(fewest_files_for_own_unit 5)
    foreach(source IN LISTS sources)
        string(REGEX MATCH "^[^/]+/[^/]+" subject ${source})
        set(siblings ${sources})
        list(FILTER siblings INCLUDE REGEX "^${subject}/")
        list(LENGTH siblings count)
        if(count LESS fewest_files_for_own_unit)
            set(subject small_subjects)
        endif()
        string(MAKE_C_IDENTIFIER "in_${subject}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds the suite in a file to CTest under the file's path, such as models/adventure/game/maze.
function(tower_add_suite target source)
    file(STRINGS ${source} registration REGEX "^TOWER_SUITE")
    if(NOT registration MATCHES "^TOWER_SUITE\\(([A-Za-z0-9]+Test)\\)$")
        message(FATAL_ERROR "tests/${source} needs exactly one line of the form TOWER_SUITE(NameTest).")
    endif()
    set(suite ${CMAKE_MATCH_1})
    string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
    add_test(NAME ${name} COMMAND ${target} ${suite})
    # Wine finds MinGW's own libraries there.
    if(CMAKE_CROSSCOMPILING)
        list(JOIN CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES "\\;" folders)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "WINEPATH=${folders}")
    endif()
endfunction()

# Builds the suites in and below FOLDERS into one program, since each program costs a link.
function(tower_test_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "FOLDERS;LIBRARIES")
    add_executable(${target} support/main.cpp)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    foreach(folder IN LISTS arg_FOLDERS)
        tower_sources(${target} FOLDER ${folder} EXCEPT "${arg_EXCEPT}" PRECOMPILE <QTest>)
    endforeach()
    target_link_libraries(${target} PRIVATE Qt6::Test tower_commands ${arg_LIBRARIES})
    target_compile_definitions(${target} PRIVATE TOWER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    tower_group_tests("${sources}")
    foreach(source IN LISTS sources)
        tower_add_suite(${target} ${source})
    endforeach()
endfunction()

tower_test_program(tests_models FOLDERS models LIBRARIES PkgConfig::Multiprecision)
# The tests of app/window need widgets, so they are part of tests_views.
tower_test_program(tests_app FOLDERS app EXCEPT "^app/window/")
tower_test_program(tests_views FOLDERS views app/window LIBRARIES tower_window Qt6::Svg)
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
