# Installs into a scratch folder and runs both programs from there.
set(prefix "${BUILD}/install check")
file(REMOVE_RECURSE "${prefix}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${prefix}" COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${EMULATOR} "${prefix}/${BIN}/tower-calc${SUFFIX}" eval "triangle(4)" OUTPUT_VARIABLE value
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${EMULATOR} "${prefix}/${BIN}/tower-companion${SUFFIX}" --screenshot "${prefix}/pane.png"
                COMMAND_ERROR_IS_FATAL ANY)
if(NOT value MATCHES "^11\r?\n$" OR NOT EXISTS "${prefix}/pane.png")
    message(FATAL_ERROR "The installed programs do not work; tower-calc printed: ${value}")
endif()

# On Windows the folder carries other people's libraries, and must name each.
if(SUFFIX STREQUAL ".exe")
    file(READ "${prefix}/THIRD-PARTY.txt" notice)
    file(GLOB_RECURSE packed "${prefix}/*.dll" "${prefix}/*.qm")
    list(TRANSFORM packed REPLACE ".*/" "")
    foreach(name IN LISTS packed ITEMS nlohmann gmp mpfr md4c qt6-charts)
        string(FIND "${notice}" "${name}" place)
        if(place LESS 0)
            message(FATAL_ERROR "THIRD-PARTY.txt does not name ${name}.")
        endif()
    endforeach()
endif()
