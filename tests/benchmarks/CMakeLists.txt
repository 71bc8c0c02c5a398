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
