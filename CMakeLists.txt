cmake_minimum_required(VERSION 3.22)
project(Jokerjack VERSION 1.0.0 DESCRIPTION "A blackjack roguelike" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(JOKERJACK_WINDOW "Build the window, if SFML is found" ON)
option(JOKERJACK_TESTS "Build the tests, if GoogleTest is found" ON)
option(JOKERJACK_BENCHMARKS "Build the benchmarks" OFF)
option(JOKERJACK_FUZZERS "Build the libFuzzer targets; needs clang" OFF)
option(JOKERJACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(JOKERJACK_WERROR "Treat warnings as errors" OFF)
set(JOKERJACK_ASSETS_FROM "" CACHE PATH "Another build's share/jokerjack, to copy instead of making the assets again")

# The build tree is laid out like an installed copy, so the programs find their resources alike in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
set(JOKERJACK_SHARE ${PROJECT_BINARY_DIR}/share/jokerjack)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Dependencies)
include(Layers)
include(Assets)
include(Packaging)

if(JOKERJACK_TESTS AND GTest_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()

if(JOKERJACK_BENCHMARKS)
    add_subdirectory(tools)
endif()
