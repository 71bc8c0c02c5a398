# The folders are fixed rather than GNUInstallDirs', since a program looks for ../share/jokerjack beside its own.
set(packaging ${PROJECT_SOURCE_DIR}/cmake/packaging)

install(TARGETS jokerjack-cli DESTINATION bin)
install(DIRECTORY ${JOKERJACK_SHARE} DESTINATION share) # The fonts' licences lie beside the fonts.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/jokerjack FILES_MATCHING PATTERN *.md)
# The command line may hold a copy of ICU.
install(FILES /usr/share/doc/libicu-dev/copyright DESTINATION share/doc/jokerjack RENAME icu-licence.txt OPTIONAL)

if(JOKERJACK_WINDOW)
    install(TARGETS jokerjack DESTINATION bin)
endif()

if(JOKERJACK_WINDOW AND UNIX AND NOT APPLE)
    set(icons share/icons/hicolor)
    install(FILES ${packaging}/jokerjack.desktop DESTINATION share/applications)
    install(FILES ${packaging}/local.jokerjack.Jokerjack.metainfo.xml DESTINATION share/metainfo)
    install(FILES ${JOKERJACK_SHARE}/art/1x/title/icon.png DESTINATION ${icons}/128x128/apps RENAME jokerjack.png)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/art/title/icon.svg DESTINATION ${icons}/scalable/apps RENAME jokerjack.svg)
endif()

set(CPACK_PACKAGE_NAME jokerjack)
set(CPACK_PACKAGE_VENDOR Jokerjack)
# A .deb must name a maintainer. The address is of a domain reserved never to exist.
set(CPACK_PACKAGE_CONTACT "Jokerjack <nobody@jokerjack.invalid>" CACHE STRING "The maintainer that packages name")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${packaging}/description.txt)
string(TOLOWER jokerjack-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_GENERATOR TGZ)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(JOKERJACK_WINDOW)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core) # For the letters and signs that the game's fonts lack.
endif()

include(CPack)
