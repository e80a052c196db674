# Brings the .ts files up to date with the sources and the rulebook, and writes WORK/template.ts for a new language.

# lupdate reads no JSON, so the rulebook's texts go through a generated source file.
set(marked "")
file(GLOB rule_files "${SOURCE}/resources/rules/*.json")
foreach(rule_file IN LISTS rule_files)
    file(READ "${rule_file}" json)
    string(REPLACE ";" "<semicolon>" json "${json}")
    string(REGEX MATCHALL "\"(name|meaning|note|statement|effect|category|ours|hearsay|arcade_older)\": \"[^\"]*\"" fields "${json}")
    foreach(field IN LISTS fields)
        string(REGEX REPLACE "^\"[a-z]+\": " "" text "${field}")
        string(REPLACE "<semicolon>" ";" text "${text}")
        if(NOT text MATCHES "^\"label[?]?\"$")
            string(APPEND marked "QT_TRANSLATE_NOOP(\"Rulebook\", ${text});\n")
        endif()
    endforeach()
endforeach()
file(WRITE "${WORK}/rulebook_texts.cpp" "${marked}")

function(update catalogue)
    execute_process(COMMAND "${LUPDATE}" -silent -locations none -no-obsolete ${ARGN} -I "${SOURCE}" "${SOURCE}/app"
                            "${SOURCE}/models" "${SOURCE}/views" "${WORK}/rulebook_texts.cpp" -ts "${catalogue}"
                    COMMAND_ERROR_IS_FATAL ANY)
endfunction()

update("${WORK}/template.ts")
file(GLOB catalogues "${SOURCE}/translations/*.ts")
foreach(catalogue IN LISTS catalogues)
    if(catalogue MATCHES "_en\\.ts$")
        update("${catalogue}" -pluralonly)
    else()
        update("${catalogue}")
    endif()
endforeach()
