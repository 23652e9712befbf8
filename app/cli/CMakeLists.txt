add_executable(oplab arguments.cpp commands.cpp console.cpp main.cpp run_printer.cpp)
target_link_libraries(oplab PRIVATE oplab_create oplab_run CLI11::CLI11)
install(TARGETS oplab DESTINATION bin)
add_dependencies(oplab oplab-sim-host)
