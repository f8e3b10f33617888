find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)
include(${PROJECT_SOURCE_DIR}/cmake/python_tests.cmake)

# Makes the test program for tests/NAME. It sees the public headers, and the layers named after NAME.
function(coffer_test name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_test ${sources})
  target_include_directories(${name}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  foreach(layer IN LISTS ARGN)
    target_include_directories(${name}_test PRIVATE $<TARGET_PROPERTY:coffer_${layer},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
  target_compile_definitions(${name}_test PRIVATE COFFER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_test PRIVATE coffer coffer_options GTest::gmock_main rapidcheck)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
                       PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

coffer_test(economy economy)
coffer_test(store store)
target_link_libraries(store_test PRIVATE SQLite::SQLite3)
add_subdirectory(cli)
add_subdirectory(package)
