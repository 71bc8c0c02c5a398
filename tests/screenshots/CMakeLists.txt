# `cmake --build build --target screenshots` takes the pictures in docs/ again.
add_executable(take_screenshots EXCLUDE_FROM_ALL take_screenshots.cpp)
target_link_libraries(take_screenshots PRIVATE jokerjack_scenes)
target_include_directories(take_screenshots PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(take_screenshots PRIVATE
    JOKERJACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JOKERJACK_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(take_screenshots jokerjack_assets)

add_custom_target(screenshots VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display $<TARGET_FILE:take_screenshots> ${PROJECT_SOURCE_DIR}/docs)
