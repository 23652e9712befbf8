file(GLOB catalogs CONFIGURE_DEPENDS *.ts)
set_source_files_properties(${catalogs} PROPERTIES OUTPUT_LOCATION ${PROJECT_BINARY_DIR}/${OPLAB_DATA_DIR}/translations)
qt_add_translation(compiled_catalogs ${catalogs} OPTIONS -silent)
add_custom_target(oplab_translations ALL DEPENDS ${compiled_catalogs})
add_dependencies(oplab_window oplab_translations)
install(FILES ${compiled_catalogs} DESTINATION ${OPLAB_DATA_DIR}/translations)

# The window's texts. What the engine reports stays in English, since it also goes into the JSON of a run.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I core -I widgets -I app
        app/gui widgets core/edit core/overflow/trail.cpp core/run/run_settings.cpp -ts ${catalogs}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
