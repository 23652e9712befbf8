cmake_minimum_required(VERSION 3.22)
project(Oplab VERSION 0.1.0 LANGUAGES CXX)

option(OPLAB_BUILD_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 2 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy>=1.0)
pkg_check_modules(Libdw REQUIRED IMPORTED_TARGET libdw)

include(cmake/OplabTargets.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)

oplab_add_data(resources/examples examples)
oplab_add_data(resources/schema schema)
oplab_add_data(resources/simulator simulator)
install(FILES LICENSE README.md DESTINATION share/doc/oplab)
install(DIRECTORY docs DESTINATION share/doc/oplab)

if(OPLAB_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
