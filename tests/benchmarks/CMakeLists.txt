find_package(benchmark REQUIRED)

function(jokerjack_benchmark name)
    cmake_parse_arguments(BENCHMARK "" "" "USES" ${ARGN})
    add_executable(${name}_benchmark ${name}_benchmark.cpp)
    list(TRANSFORM BENCHMARK_USES PREPEND jokerjack_)
    target_link_libraries(${name}_benchmark PRIVATE ${BENCHMARK_USES} benchmark::benchmark_main)
    target_include_directories(${name}_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_benchmark PRIVATE
        JOKERJACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JOKERJACK_BINARY_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(${name}_benchmark jokerjack_assets)
endfunction()

jokerjack_benchmark(odds USES bots storage)
jokerjack_benchmark(coach USES bots storage)
jokerjack_benchmark(runs USES bots storage)
jokerjack_benchmark(save USES game)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    jokerjack_benchmark(start_up USES storage)
    add_dependencies(start_up_benchmark jokerjack-cli)
endif()

# The floor is written for SFML 2, and the measuring reads /proc.
if(JOKERJACK_WINDOW AND SFML_VERSION VERSION_LESS 3 AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_executable(window_floor window_floor.cpp)
    target_link_libraries(window_floor PRIVATE ${JOKERJACK_SFML})
    jokerjack_benchmark(window USES scenes)
    add_dependencies(window_benchmark window_floor jokerjack)
endif()
