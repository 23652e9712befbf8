find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_program(OPLAB_TEST_PYTHON python3 HINTS /usr/bin REQUIRED DOC "An interpreter with NumPy, pytest and jsonschema")
include(GoogleTest)

add_executable(engine_tests
    main.cpp
    core/cases/case_file_test.cpp
    core/cases/expansion_test.cpp
    core/compare/comparer_test.cpp
    core/device/compiler_errors_test.cpp
    core/device/soc_test.cpp
    core/project/project_test.cpp
    core/run/msopst_config_test.cpp
    core/run/run_test.cpp
    core/support/text_test.cpp
    core/tensor/generate_test.cpp)
target_include_directories(engine_tests PRIVATE .)
target_link_libraries(engine_tests PRIVATE oplab_run GTest::gmock rapidcheck PkgConfig::Highway)
target_precompile_headers(engine_tests PRIVATE ../core/support/precompiled.h <gmock/gmock.h>)
# Optimising the assertions would cost more time than running them.
target_compile_options(engine_tests PRIVATE -O0)
add_dependencies(engine_tests oplab-sim-host)
gtest_discover_tests(engine_tests DISCOVERY_MODE PRE_TEST)

add_executable(sdk_tests core/sdk/float_formats_test.cpp core/sdk/scheduler_test.cpp)
target_link_libraries(sdk_tests PRIVATE oplab_sim_runtime GTest::gtest_main)
gtest_discover_tests(sdk_tests DISCOVERY_MODE PRE_TEST)

file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} end_to_end/test_*.py core/*/test_*.py)
foreach(file IN LISTS python_tests)
    add_test(NAME ${file} COMMAND ${OPLAB_TEST_PYTHON} -B -m pytest -q tests/${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${file} PROPERTIES ENVIRONMENT OPLAB=$<TARGET_FILE:oplab>)
endforeach()
set_tests_properties(end_to_end/test_vendor_samples.py PROPERTIES SKIP_REGULAR_EXPRESSION "[0-9]+ skipped")
