# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers
    $<$<BOOL:${JOKERJACK_WERROR}>:-Werror>)
# The same optimisation as distributions use, so a packaged copy is the one that was tested.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # GCC 12 warns falsely of `"text" + std::string`.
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
