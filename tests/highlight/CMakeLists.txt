# The highlighter and its test alone, as a project of their own: see in_debian_13.
cmake_minimum_required(VERSION 3.22)
project(OplabHighlight LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Wall -Wextra -Werror)

find_package(Qt6 REQUIRED COMPONENTS Gui Widgets)
find_package(KF6SyntaxHighlighting REQUIRED)
find_package(GTest REQUIRED)
add_subdirectory(../../widgets/highlight highlight)

add_executable(highlight_tests highlighter_test.cpp)
target_link_libraries(highlight_tests PRIVATE oplab_highlight GTest::gtest Qt6::Widgets)
