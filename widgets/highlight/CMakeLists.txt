# It needs only Qt Gui, so that tests/highlight can build it alone.
find_package(KF6SyntaxHighlighting QUIET)

add_library(oplab_highlight STATIC highlighter.cpp)
target_include_directories(oplab_highlight PUBLIC ..)
target_link_libraries(oplab_highlight PUBLIC Qt6::Gui)
if(KF6SyntaxHighlighting_FOUND)
    target_sources(oplab_highlight PRIVATE kde_highlighter.cpp)
    target_link_libraries(oplab_highlight PRIVATE KF6::SyntaxHighlighting)
else()
    target_sources(oplab_highlight PRIVATE plain_highlighter.cpp)
endif()
