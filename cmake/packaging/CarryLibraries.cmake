# Runs on the files that CPack is about to pack. The tarball gets the libraries that distributions differ in.
cmake_minimum_required(VERSION 3.22)
if(CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(licences ${root}/${CPACK_JOKERJACK_MANUAL}/licences)

# Debian's copyright files point to these rather than repeat them.
foreach(name Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1 LGPL-3)
    if(EXISTS /usr/share/common-licenses/${name})
        configure_file(/usr/share/common-licenses/${name} ${licences}/common-licenses/${name}.txt COPYONLY)
    endif()
endforeach()

if(NOT CPACK_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

# Every desktop has these, and its graphics driver needs them to be its own.
set(of_the_system
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+|z|expat|udev|systemd)\\.so"
    "^lib(GL|GLX|EGL|OpenGL|GLdispatch|drm|gbm)\\.so" "^lib(X11|X11-xcb|Xext|xcb.*)\\.so")
list(TRANSFORM CPACK_JOKERJACK_PROGRAMS PREPEND ${CPACK_JOKERJACK_BUILD}/bin/ OUTPUT_VARIABLE built)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${built} PRE_EXCLUDE_REGEXES ${of_the_system}
    RESOLVED_DEPENDENCIES_VAR libraries)

find_program(PATCHELF patchelf)
if(NOT PATCHELF)
    message(FATAL_ERROR "The tarball needs patchelf, to point the programs at the libraries that it carries. Install it.")
endif()
function(look_for_libraries_in folder file)
    execute_process(COMMAND ${PATCHELF} --set-rpath ${folder} ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(origins "")
foreach(library IN LISTS libraries)
    get_filename_component(name ${library} NAME)
    file(REAL_PATH ${library} source)
    get_filename_component(real_name ${source} NAME)
    list(APPEND origins */${real_name})
    if(EXISTS ${CPACK_JOKERJACK_BUILD}/icu-data/${name})
        set(source ${CPACK_JOKERJACK_BUILD}/icu-data/${name})
    endif()
    configure_file(${source} ${root}/lib/jokerjack/${name} COPYONLY)
    look_for_libraries_in($ORIGIN ${root}/lib/jokerjack/${name})
endforeach()
foreach(program IN LISTS CPACK_JOKERJACK_PROGRAMS)
    look_for_libraries_in($ORIGIN/../lib/jokerjack ${root}/bin/${program})
endforeach()

execute_process(COMMAND dpkg-query --search ${origins} OUTPUT_VARIABLE owners RESULT_VARIABLE failed)
if(failed)
    message(WARNING "Some libraries are not from Debian packages: put their licences in the tarball before sharing it.")
endif()
string(REGEX MATCHALL "[^\n]+" owners "${owners}")
foreach(owner IN LISTS owners)
    string(REGEX MATCH "^[^:]+" package "${owner}")
    configure_file(/usr/share/doc/${package}/copyright ${licences}/${package}.txt COPYONLY)
endforeach()
