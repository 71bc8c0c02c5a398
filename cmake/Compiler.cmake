# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
    $<$<BOOL:${JOKERJACK_WERROR}>:-Werror>)
# The same optimisation as distributions use, so a packaged copy is the one that was tested.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 warns falsely of `"text" + std::string`.
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN U_STATIC_IMPLEMENTATION)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>) # A unity file passes the usual limit on sections.
    add_link_options(LINKER:--stack,8388608) # As much as Linux gives.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>) # Programs lie at the top of the zip.
endif()

if(JOKERJACK_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(JOKERJACK_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 14)
