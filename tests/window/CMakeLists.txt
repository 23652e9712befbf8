find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

add_library(window_driver STATIC driver.cpp main.cpp)
target_include_directories(window_driver PUBLIC ..)
target_link_libraries(window_driver PUBLIC oplab_window GTest::gmock Qt6::Test)
target_compile_definitions(window_driver PUBLIC
    OPLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" OPLAB_TEST_PYTHON="${OPLAB_TEST_PYTHON}")
# A program can use the library's precompiled header only if both are built with -fPIC.
target_compile_options(window_driver PUBLIC -O0 -fPIC)
target_precompile_headers(window_driver PRIVATE ../../core/support/precompiled.h <QtWidgets> <QTest> <gmock/gmock.h>)

function(oplab_add_window_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE window_driver)
    target_precompile_headers(${name} REUSE_FROM window_driver)
endfunction()

file(GLOB window_test_sources CONFIGURE_DEPENDS *_test.cpp ../widgets/*/*_test.cpp)
oplab_add_window_program(window_tests ${window_test_sources})
oplab_add_window_program(window_screenshot screenshot.cpp)
oplab_add_window_program(window_bench ../bench/inspector_speed.cpp ../bench/timeline_speed.cpp ../bench/window_stalls.cpp)

add_executable(empty_window ../bench/empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
add_library(start_probe MODULE ../bench/start_probe.cpp)
target_link_libraries(start_probe PRIVATE Qt6::Widgets)
set_target_properties(start_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Each on a display of its own, since windows on one would take the focus from each other.
set(on_display ${CMAKE_CURRENT_SOURCE_DIR}/on_display $<TARGET_FILE:window_tests>)
add_test(NAME window COMMAND ${on_display} --gtest_filter=-Samples.*)
add_test(NAME window/samples COMMAND ${on_display} --gtest_filter=Samples.*)
set_tests_properties(window window/samples PROPERTIES TIMEOUT 1200 RESOURCE_LOCK display_number)
set_tests_properties(window/samples PROPERTIES SKIP_REGULAR_EXPRESSION "no samples")
