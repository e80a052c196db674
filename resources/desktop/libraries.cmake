# Installs every DLL that BINARIES need and Windows does not have. They are looked for in FOLDERS.
# Their paths stay in the variable "libraries", for the notices.
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
file(GET_RUNTIME_DEPENDENCIES LIBRARIES ${BINARIES} DIRECTORIES ${FOLDERS}
     PRE_INCLUDE_REGEXES "^(lib|qt6|zlib)" PRE_EXCLUDE_REGEXES "."
     RESOLVED_DEPENDENCIES_VAR libraries)
file(INSTALL ${libraries} DESTINATION "${CMAKE_INSTALL_PREFIX}")
if(CMAKE_INSTALL_DO_STRIP)
    foreach(library IN LISTS libraries)
        cmake_path(GET library FILENAME name)
        execute_process(COMMAND "${STRIP}" "${CMAKE_INSTALL_PREFIX}/${name}" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endif()
