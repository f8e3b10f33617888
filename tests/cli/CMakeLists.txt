# The first python3 on PATH may be a private one, without the modules that the system's packages install.
function(coffer_has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(COFFER_PYTHON NAMES python3 python VALIDATOR coffer_has_jsonschema REQUIRED
             DOC "Python 3.10 or later, with the jsonschema module")

file(GLOB test_files CONFIGURE_DEPENDS test_*.py)
foreach(test_file IN LISTS test_files)
  cmake_path(GET test_file STEM module)
  string(REGEX REPLACE "^test_" "cli." name ${module})
  add_test(NAME ${name} COMMAND ${COFFER_PYTHON} -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT COFFER=$<TARGET_FILE:coffer_program>)
endforeach()
