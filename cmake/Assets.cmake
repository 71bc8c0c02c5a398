# Turns resources/ into what the programs read, under share/jokerjack in the build tree.
if(JOKERJACK_ASSETS_FROM)
    add_custom_target(jokerjack_assets ALL VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy_directory ${JOKERJACK_ASSETS_FROM} ${JOKERJACK_SHARE})
    return()
endif()

set(assets "")

function(jokerjack_copy_asset source name)
    add_custom_command(OUTPUT ${JOKERJACK_SHARE}/${name} DEPENDS ${source} VERBATIM
        COMMAND ${CMAKE_COMMAND} -E copy ${source} ${JOKERJACK_SHARE}/${name} COMMENT "Copying ${name}")
    set(assets ${assets} ${name} PARENT_SCOPE)
endfunction()

# Each picture is rendered at its own size and at three times that. The game shrinks one to the exact pixels it needs.
function(jokerjack_render_pictures folder prefix)
    file(GLOB_RECURSE drawings ${ARGN} RELATIVE ${folder} ${folder}/*.svg)
    list(FILTER drawings EXCLUDE REGEX "^portraits/")
    foreach(drawing IN LISTS drawings)
        string(REGEX REPLACE "svg$" "png" picture ${prefix}${drawing})
        set(outputs "")
        set(commands "")
        foreach(zoom 1 3)
            set(output ${JOKERJACK_SHARE}/art/${zoom}x/${picture})
            get_filename_component(parent ${output} DIRECTORY)
            file(MAKE_DIRECTORY ${parent})
            list(APPEND outputs ${output})
            list(APPEND assets art/${zoom}x/${picture})
            list(APPEND commands COMMAND ${RSVG_CONVERT} --zoom ${zoom} --output ${output} ${folder}/${drawing})
        endforeach()
        add_custom_command(OUTPUT ${outputs} ${commands} DEPENDS ${folder}/${drawing} VERBATIM COMMENT "Rendering ${picture}")
    endforeach()
    set(assets ${assets} PARENT_SCOPE)
endfunction()

# A portrait is five groups in one drawing, and a stylesheet for each hides the rest. There are many, so each is
# rendered only once, at twice its size.
function(jokerjack_render_portraits folder)
    set(layers figure calm blink pleased stung)
    set(sheets ${PROJECT_BINARY_DIR}/portrait-layers)
    foreach(layer IN LISTS layers)
        file(CONFIGURE OUTPUT ${sheets}/${layer}.css CONTENT "#figure,#calm{display:none} #${layer}{display:inline}")
    endforeach()
    file(GLOB drawings CONFIGURE_DEPENDS ${folder}/*.svg)
    foreach(drawing IN LISTS drawings)
        get_filename_component(id ${drawing} NAME_WE)
        file(MAKE_DIRECTORY ${JOKERJACK_SHARE}/art/1x/portraits/${id})
        set(outputs "")
        set(commands "")
        foreach(layer IN LISTS layers)
            set(picture art/1x/portraits/${id}/${layer}.png)
            list(APPEND assets ${picture})
            list(APPEND outputs ${JOKERJACK_SHARE}/${picture})
            list(APPEND commands COMMAND ${RSVG_CONVERT} --zoom 2 --stylesheet ${sheets}/${layer}.css
                --output ${JOKERJACK_SHARE}/${picture} ${drawing})
        endforeach()
        add_custom_command(OUTPUT ${outputs} ${commands} DEPENDS ${drawing} VERBATIM COMMENT "Rendering portraits/${id}")
    endforeach()
    set(assets ${assets} PARENT_SCOPE)
endfunction()

# A font that is not installed is left out, and the game asks the system for a stand-in.
function(jokerjack_find_font role package)
    find_file(JOKERJACK_FONT_${role} NAMES ${ARGN} NO_DEFAULT_PATH
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES truetype/${package} truetype/fonts-${package} opentype/${package} ${package} ${package}-fonts TTF
            truetype/wqy wenquanyi/${package})
    if(NOT JOKERJACK_FONT_${role})
        message(STATUS "${ARGV2} was not found: a system font will stand in")
        return()
    endif()
    jokerjack_copy_asset(${JOKERJACK_FONT_${role}} fonts/${role}.ttf)
    find_file(JOKERJACK_LICENCE_${package} NAMES copyright OFL.txt LICENSE NO_DEFAULT_PATH
        PATHS /usr/share/doc/fonts-${package} /usr/share/licenses/${package}-fonts /usr/share/licenses/ttf-${package})
    if(JOKERJACK_LICENCE_${package} AND NOT fonts/${package}-licence.txt IN_LIST assets)
        jokerjack_copy_asset(${JOKERJACK_LICENCE_${package}} fonts/${package}-licence.txt)
    endif()
    set(assets ${assets} PARENT_SCOPE)
endfunction()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS RELATIVE ${resources} ${resources}/*.toml)
foreach(name IN LISTS data_files)
    jokerjack_copy_asset(${resources}/${name} ${name})
endforeach()

# These only make the programs start sooner, so a build that cannot run its own tools does without them.
if(NOT CMAKE_CROSSCOMPILING)
    list(TRANSFORM data_files PREPEND ${JOKERJACK_SHARE}/)
    list(TRANSFORM data_files APPEND .parsed OUTPUT_VARIABLE parsed_files)
    add_custom_command(OUTPUT ${parsed_files} DEPENDS jokerjack-preparse ${data_files} VERBATIM
        COMMAND jokerjack-preparse ${data_files} COMMENT "Parsing the content and words")
endif()

if(JOKERJACK_WINDOW)
    include(CardFaces)
    jokerjack_compose_cards(${PROJECT_BINARY_DIR}/card-faces)
    jokerjack_render_pictures(${PROJECT_BINARY_DIR}/card-faces cards/)
    jokerjack_render_pictures(${resources}/art "" CONFIGURE_DEPENDS)
    jokerjack_render_portraits(${resources}/art/portraits)

    jokerjack_find_font(display oldstandard OldStandard-Bold.ttf OldStandard-Bold.otf)
    jokerjack_find_font(text lato Lato-Medium.ttf Lato-Regular.ttf)
    jokerjack_find_font(bold lato Lato-Heavy.ttf Lato-Bold.ttf)
    jokerjack_find_font(hangul nanum NanumBarunGothic.ttf)
    jokerjack_find_font(hangul-bold nanum NanumBarunGothicBold.ttf)
    jokerjack_find_font(chinese wqy-microhei wqy-microhei.ttc)

    add_custom_command(OUTPUT ${JOKERJACK_SHARE}/audio/music-menu.ogg DEPENDS jokerjack-synth VERBATIM
        COMMAND jokerjack-synth ${JOKERJACK_SHARE}/audio COMMENT "Synthesising the sounds")
    list(APPEND assets audio/music-menu.ogg)
endif()

# The window checks this list as it starts, so that a missing file is reported then and not in mid-game.
list(JOIN assets "\n" manifest)
file(CONFIGURE OUTPUT ${JOKERJACK_SHARE}/manifest.txt CONTENT "${manifest}\n")

list(TRANSFORM assets PREPEND ${JOKERJACK_SHARE}/)
add_custom_target(jokerjack_assets ALL DEPENDS ${assets} ${parsed_files})
