add_executable(embed embed.cpp)
target_link_libraries(embed PRIVATE coffer::coffer coffer_options)

add_test(NAME example.embed COMMAND embed WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(example.embed PROPERTIES PASS_REGULAR_EXPRESSION
                                              "^coins: 0 -> 34\ncoins: 34 -> 14\nAna has a new hat\n$")
