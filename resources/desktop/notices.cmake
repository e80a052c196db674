# Installs THIRD-PARTY.txt and the licence texts, from what the package manager knows of the files that are packed.
# Takes PACKED, those files, and COMPILED_IN, the packages that leave no file of their own. MSYS2_PREFIX is empty on Debian.
cmake_policy(VERSION 3.22)
set(licenses "${CMAKE_INSTALL_PREFIX}/licenses")

# The answers are parsed, so they must be neither translated nor wrapped.
function(ask result)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E env --unset=COLUMNS --unset=LANGUAGE LC_ALL=C ${ARGN}
                    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${answer}" PARENT_SCOPE)
endfunction()

# Each system says who owns a file, and describes a package while it installs that package's texts.
if(MSYS2_PREFIX)
    file(REAL_PATH "${MSYS2_PREFIX}/.." root)
    set(origin "These are packages of MSYS2, whose recipes and patches are at\nhttps://github.com/msys2/MINGW-packages.")

    function(owner_of file result)
        file(RELATIVE_PATH file "${root}" "${file}")
        ask(package pacman --query --quiet --owns "/${file}")
        set(${result} "${package}" PARENT_SCOPE)
    endfunction()

    function(describe package result)
        ask(info pacman --query --info "${package}")
        foreach(field Version URL Licenses)
            string(REGEX MATCH "\n${field} *: ([^\n]*)" line "${info}")
            string(REPLACE "spdx:" "" ${field} "${CMAKE_MATCH_1}")
        endforeach()
        string(REGEX REPLACE "^$ENV{MINGW_PACKAGE_PREFIX}-" "" name "${package}")

        # ICU and MPFR keep their texts outside share/licenses.
        ask(texts pacman --query --quiet --list "${package}")
        string(REPLACE "\n" ";" texts "${texts}")
        list(FILTER texts INCLUDE REGEX "/share/(licenses/.*[^/]|.*/(LICEN[CS]E|COPYING)[^/]*)$")
        foreach(text IN LISTS texts)
            # What lies below the package's own folder is kept, since one name can occur twice.
            string(REGEX MATCH "/share/(licenses/|doc/)?[^/]+(.*)/" folder "${text}")
            file(INSTALL "${root}${text}" DESTINATION "${licenses}/${name}${CMAKE_MATCH_2}")
        endforeach()
        # GMP installs no text at all, and Qt has the same one.
        if(NOT texts AND Licenses MATCHES "LGPL-?3")
            file(INSTALL "${MSYS2_PREFIX}/share/licenses/qt6-base/LGPL-3.0-only.txt" DESTINATION "${licenses}/${name}")
        elseif(NOT texts)
            message(FATAL_ERROR "${package} has no licence text, and may not be packed without one. It is under: ${Licenses}")
        endif()
        set(${result} "${name} ${Version}\n  Licence: ${Licenses}\n  Text:    licenses/${name}\n  Source:  ${URL}" PARENT_SCOPE)
    endfunction()
else()
    set(origin "These are built from Debian's source packages, which \"apt-get source NAME=VERSION\" fetches.\nWhere a text refers to /usr/share/common-licenses, see licenses/common-licenses.")
    file(GLOB texts /usr/share/common-licenses/*)
    # A ZIP cannot carry links to Windows, and each link there only leads to another of the texts.
    foreach(text IN LISTS texts)
        file(REAL_PATH "${text}" text)
        file(INSTALL "${text}" DESTINATION "${licenses}/common-licenses")
    endforeach()

    function(owner_of file result)
        ask(line dpkg-query --search "${file}")
        string(REGEX MATCH "^[^:]+" package "${line}")
        set(${result} "${package}" PARENT_SCOPE)
    endfunction()

    function(describe package result)
        file(REAL_PATH "/usr/share/doc/${package}/copyright" text)
        file(INSTALL "${text}" DESTINATION "${licenses}/${package}")
        # The compiler's runtime has its real source in the package under Built-Using.
        ask(entry dpkg-query --show --showformat
            "\${source:Package} \${source:Version}\n  Licence: see licenses/${package}/copyright\n  Source:  \${Homepage} \${Built-Using}"
            "${package}")
        set(${result} "${entry}" PARENT_SCOPE)
    endfunction()
endif()

set(packages ${COMPILED_IN})
foreach(file IN LISTS PACKED)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH "${file}" file)
    owner_of("${file}" package)
    list(APPEND packages "${package}")
    list(APPEND files_of_${package} "${name}")
endforeach()
foreach(package IN LISTS COMPILED_IN)
    list(APPEND files_of_${package} "compiled into the programs")
endforeach()
list(REMOVE_DUPLICATES packages)
list(SORT packages)

set(notice "Tower Companion is under the GPL 3.0, whose text is in LICENSE. It comes with the following work of others.\n${origin}\n")
foreach(package IN LISTS packages)
    describe("${package}" entry)
    list(JOIN files_of_${package} ", " files)
    string(APPEND notice "\n${entry}\n  Here:    ${files}\n")
endforeach()
file(WRITE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/THIRD-PARTY.txt" "${notice}")
