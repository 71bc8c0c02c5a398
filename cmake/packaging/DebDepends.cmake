# Has the .deb depend on the libraries that the programs were linked against. CPack's own way of finding them starts a
# process for every picture.
if(CPACK_GENERATOR STREQUAL "DEB")
    set(folder ${CPACK_JOKERJACK_BUILD}/shlibdeps)
    file(WRITE ${folder}/debian/control "")
    list(TRANSFORM CPACK_JOKERJACK_PROGRAMS PREPEND ${CPACK_JOKERJACK_BUILD}/bin/ OUTPUT_VARIABLE programs)
    execute_process(COMMAND dpkg-shlibdeps -O --ignore-missing-info --warnings=0 ${programs} WORKING_DIRECTORY ${folder}
        OUTPUT_VARIABLE depends OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "shlibs:Depends=" "" CPACK_DEBIAN_PACKAGE_DEPENDS "${depends}")
endif()
