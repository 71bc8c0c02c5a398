# One libFuzzer program for each reader; docs/saves.md says how to run them.
add_custom_target(fuzzers)
foreach(reader table settings content mod save history moves)
    add_executable(fuzz_${reader} ${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE jokerjack_game)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    target_include_directories(fuzz_${reader} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(fuzz_${reader} PRIVATE
        JOKERJACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JOKERJACK_BINARY_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(fuzz_${reader} jokerjack_assets)
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
