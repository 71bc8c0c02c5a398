# What the two programs need on Windows. The libraries there are static, so each must be followed by those that it uses.
set(windows ${PROJECT_SOURCE_DIR}/cmake/windows)
set(made ${PROJECT_BINARY_DIR}/windows)
file(MAKE_DIRECTORY ${made})

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/resources/art/title/icon.svg)
set(commands "")
foreach(size 16 24 32 48 256)
    list(APPEND commands COMMAND ${RSVG_CONVERT} --width ${size} --output ${size}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${made}/jokerjack.ico DEPENDS ${drawing} WORKING_DIRECTORY ${made} VERBATIM ${commands}
    COMMAND ${ICOTOOL} --create --output jokerjack.ico 16.png 24.png 32.png 48.png --raw 256.png
    COMMENT "Rendering the icon")

enable_language(RC)
configure_file(${windows}/jokerjack.rc.in ${made}/jokerjack.rc @ONLY)
set_source_files_properties(${made}/jokerjack.rc PROPERTIES
    OBJECT_DEPENDS "${made}/jokerjack.ico;${windows}/jokerjack.manifest")
add_library(jokerjack_windows_resources OBJECT ${made}/jokerjack.rc)
target_link_libraries(jokerjack-cli PRIVATE jokerjack_windows_resources)

if(JOKERJACK_WINDOW)
    find_package(EXPAT MODULE REQUIRED)
    target_link_libraries(Fontconfig::Fontconfig INTERFACE EXPAT::EXPAT Freetype::Freetype)
    target_link_libraries(Freetype::Freetype INTERFACE ZLIB::ZLIB)
    # SFML asks for OpenGL32, and MinGW's file is in lower case.
    set_target_properties(OpenGL PROPERTIES INTERFACE_LINK_LIBRARIES opengl32)
    target_link_libraries(jokerjack PRIVATE jokerjack_windows_resources)
    set_target_properties(jokerjack PROPERTIES WIN32_EXECUTABLE ON ENABLE_EXPORTS OFF)
endif()
