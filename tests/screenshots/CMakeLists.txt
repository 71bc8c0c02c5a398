# `cmake --build build --target screenshots` takes the pictures in docs/ again, and `animation` the README's.
foreach(program take_screenshots take_animation)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
    target_link_libraries(${program} PRIVATE jokerjack_scenes)
    target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${program} PRIVATE
        JOKERJACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JOKERJACK_BINARY_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(${program} jokerjack_assets)
endforeach()

add_custom_target(animation VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display $<TARGET_FILE:take_animation>
        ${PROJECT_SOURCE_DIR}/docs/hand.gif)
add_custom_target(screenshots VERBATIM
    COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with_display $<TARGET_FILE:take_screenshots> ${PROJECT_SOURCE_DIR}/docs)
