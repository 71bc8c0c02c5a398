# One library for each layer; docs/architecture.md says what each holds.
function(jokerjack_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
    add_library(jokerjack_${name} STATIC ${sources})
    list(TRANSFORM LAYER_USES PREPEND jokerjack_)
    target_include_directories(jokerjack_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(jokerjack_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_LIBRARIES})
    target_compile_definitions(jokerjack_${name} PRIVATE JOKERJACK_VERSION="${PROJECT_VERSION}")
endfunction()

function(jokerjack_program name main layer)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/src/apps/${main})
    target_link_libraries(${name} PRIVATE jokerjack_${layer} ${ARGN})
    target_compile_definitions(${name} PRIVATE JOKERJACK_VERSION="${PROJECT_VERSION}")
endfunction()

jokerjack_layer(domain)
# The round engine goes first, so that a unity build keeps it in one unit and can inline it into the simulator's loop.
get_target_property(domain_sources jokerjack_domain SOURCES)
set(engine_sources ${domain_sources})
list(FILTER engine_sources INCLUDE REGEX "/src/domain/round/")
list(REMOVE_ITEM domain_sources ${engine_sources})
set_target_properties(jokerjack_domain PROPERTIES SOURCES "${engine_sources};${domain_sources}")
# Packing neighbouring counters into one vector makes each load wait for the stores before it.
target_compile_options(jokerjack_domain PRIVATE -fno-tree-slp-vectorize)
jokerjack_layer(planner USES domain)
jokerjack_layer(odds USES planner LIBRARIES Threads::Threads)
jokerjack_layer(bots USES odds LIBRARIES Threads::Threads)
jokerjack_layer(text LIBRARIES jokerjack_icu)
jokerjack_layer(keymap USES text)
jokerjack_layer(platform LIBRARIES spdlog::spdlog_header_only PNG::PNG)
target_compile_definitions(jokerjack_platform PRIVATE FMT_HEADER_ONLY)
jokerjack_layer(storage USES domain text keymap platform LIBRARIES nlohmann_json::nlohmann_json)
target_include_directories(jokerjack_storage SYSTEM PRIVATE
    $<TARGET_PROPERTY:tomlplusplus::tomlplusplus,INTERFACE_INCLUDE_DIRECTORIES>)
jokerjack_layer(game USES storage odds LIBRARIES Threads::Threads)
jokerjack_layer(terminal USES game bots LIBRARIES CLI11::CLI11)
jokerjack_program(jokerjack-cli cli_main.cpp terminal)
# Loading shared C++ libraries would be half of a short command's time. For the same reason spdlog and toml++ are
# used as headers alone.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" JOKERJACK_HAS_STATIC_RUNTIME)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND JOKERJACK_HAS_STATIC_RUNTIME AND NOT JOKERJACK_SANITIZE)
    target_link_options(jokerjack-cli PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed)
endif()
jokerjack_program(jokerjack-preparse preparse_main.cpp storage)
set_target_properties(jokerjack-preparse PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/tools>)

if(JOKERJACK_WINDOW)
    jokerjack_layer(ui USES text keymap platform
        LIBRARIES ${JOKERJACK_SFML} Freetype::Freetype Fontconfig::Fontconfig PkgConfig::HarfBuzz Threads::Threads)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # It is loaded after the first frame: see src/ui/sdl.hpp.
        target_include_directories(jokerjack_ui SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(jokerjack_ui PRIVATE ${CMAKE_DL_LIBS})
    else()
        target_link_libraries(jokerjack_ui PRIVATE SDL2::SDL2)
    endif()
    if(X11_FOUND)
        target_link_libraries(jokerjack_ui PRIVATE X11::X11 X11::Xrandr ${CMAKE_DL_LIBS})
        target_include_directories(jokerjack_ui SYSTEM PRIVATE ${SPEECHD_INCLUDE_DIR})
    endif()
    if(OPENAL_FOUND)
        target_include_directories(jokerjack_ui SYSTEM PRIVATE ${OPENAL_INCLUDE_DIR})
        target_link_libraries(jokerjack_ui PRIVATE ${OPENAL_LIBRARY})
    endif()
    # Xlib defines macros with everyday names, such as None.
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/ui/x11_keys.cpp
        ${PROJECT_SOURCE_DIR}/src/ui/display_check.cpp ${PROJECT_SOURCE_DIR}/src/ui/monitors.cpp
        ${PROJECT_SOURCE_DIR}/src/ui/system_synthesizer.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

    jokerjack_layer(scenes USES ui game)
    jokerjack_program(jokerjack window_main.cpp scenes CLI11::CLI11)
    # So that a crash's backtrace can name our functions.
    set_target_properties(jokerjack PROPERTIES ENABLE_EXPORTS ON)
    set_target_properties(jokerjack PROPERTIES JOKERJACK_SHARED_ICU ON)

    jokerjack_layer(synth)
    jokerjack_program(jokerjack-synth synth_main.cpp synth ${JOKERJACK_SFML})
    set_target_properties(jokerjack-synth PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/tools>)
    # It runs during every build, and unoptimised it takes minutes.
    target_compile_options(jokerjack_synth PRIVATE -O2)
endif()
