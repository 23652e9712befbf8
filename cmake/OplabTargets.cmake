# The build folder has the layout of an installation, so the program finds its files the same way in both.
set(OPLAB_DATA_DIR share/oplab)
set(OPLAB_PROGRAM_DIR libexec/oplab)

# Makes a file or folder available as <data folder>/<name>: linked in the build folder, copied on install.
function(oplab_add_data source name)
    cmake_path(ABSOLUTE_PATH source)
    set(link ${PROJECT_BINARY_DIR}/${OPLAB_DATA_DIR}/${name})
    cmake_path(GET link PARENT_PATH folder)
    file(MAKE_DIRECTORY ${folder})
    file(CREATE_LINK ${source} ${link} SYMBOLIC)
    if(IS_DIRECTORY ${source})
        install(DIRECTORY ${source}/ DESTINATION ${OPLAB_DATA_DIR}/${name}
            PATTERN __pycache__ EXCLUDE PATTERN out EXCLUDE PATTERN compile_commands.json EXCLUDE)
    else()
        cmake_path(GET name PARENT_PATH parent)
        install(FILES ${source} DESTINATION ${OPLAB_DATA_DIR}/${parent})
    endif()
endfunction()

# One folder of the engine, as the library oplab_<name>. DEPENDS names the other folders that it may use.
function(oplab_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;DEPENDS;LINKS")
    list(TRANSFORM arg_SOURCES PREPEND ${name}/)
    list(TRANSFORM arg_DEPENDS PREPEND oplab_)
    add_library(oplab_${name} STATIC ${arg_SOURCES})
    target_link_libraries(oplab_${name} PUBLIC ${arg_DEPENDS} PRIVATE ${arg_LINKS})
    if(NOT name STREQUAL support)
        target_precompile_headers(oplab_${name} REUSE_FROM oplab_support)
    endif()
endfunction()
