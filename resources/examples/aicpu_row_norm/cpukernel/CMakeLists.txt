cmake_minimum_required(VERSION 3.5)
project(kernel)

# Oplab supplies CANN's headers and Eigen. Name any other library with include_directories, link_directories and
# link_libraries.
include_directories(impl)

add_library(cust_aicpu_kernels SHARED impl/row_norm_kernels.cc)
