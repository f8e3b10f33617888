cmake_minimum_required(VERSION 3.25)
project(
  coffer
  VERSION 0.1.0
  DESCRIPTION "A game economy engine"
  LANGUAGES CXX)

option(COFFER_SQLITE "Build the SQLite store, the only part that needs files and threads" ON)
option(COFFER_PROGRAM "Build the coffer program" ${PROJECT_IS_TOP_LEVEL})
option(COFFER_TESTS "Build the tests and the examples" OFF)
option(COFFER_BENCHMARKS "Build the benchmarks" OFF)
option(COFFER_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

# Each layer may include only the layers that it names.
coffer_layer(core PRIVATE utf8cpp coffer_xxhash)
coffer_layer(economy USES core PRIVATE coffer_toml)

coffer_library(core economy)

if(COFFER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
