# jokerjack_icu is ICU's archives with only the data that the game reads, where the system has archives. A program with
# the property JOKERJACK_SHARED_ICU takes the system's shared libraries all the same.
find_package(ICU 66 REQUIRED COMPONENTS i18n uc data)
find_program(ICUPKG icupkg)
add_library(jokerjack_icu INTERFACE)
set(icu ICU::i18n ICU::uc ICU::data)

get_filename_component(icu_folder "${ICU_UC_LIBRARY_RELEASE}" DIRECTORY)
if(EXISTS ${icu_folder}/libicudata.a AND ICUPKG AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    enable_language(ASM)
    set(data ${PROJECT_BINARY_DIR}/icu-data/data.S)
    set(script ${CMAKE_CURRENT_LIST_DIR}/TrimIcuData.cmake)
    add_custom_command(OUTPUT ${data} DEPENDS ${script} ${icu_folder}/libicudata.a VERBATIM
        COMMAND ${CMAKE_COMMAND} -DWHOLE=${icu_folder}/libicudata.a -DOUTPUT=${data} -P ${script}
        COMMENT "Trimming ICU's data")
    add_library(jokerjack_icu_data STATIC ${data})
    set_target_properties(jokerjack_icu_data PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

    # The same data under the name of ICU's own library, which it replaces in the tarball.
    string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
    add_custom_command(TARGET jokerjack_icu_data POST_BUILD VERBATIM
        COMMAND ${CMAKE_CXX_COMPILER} -shared -nostdlib -Wl,-soname,libicudata.so.${icu_major} ${data}
            -o ${PROJECT_BINARY_DIR}/icu-data/libicudata.so.${icu_major})

    set(archives ${icu_folder}/libicui18n.a ${icu_folder}/libicuuc.a jokerjack_icu_data ${CMAKE_DL_LIBS})
    set(icu "$<IF:$<BOOL:$<TARGET_PROPERTY:JOKERJACK_SHARED_ICU>>,${icu},${archives}>")
endif()
target_link_libraries(jokerjack_icu INTERFACE "${icu}")
