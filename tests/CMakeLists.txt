find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# One program for each layer. Every NAME_test.cpp under the folder is one CTest test, run through the launcher in ARGN.
function(psyedit_suites target folder)
    add_executable(${target})
    psyedit_sources(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE psyedit-test-support)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        add_test(NAME ${name} COMMAND ${ARGN} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

if(NOT MSVC)
    add_compile_options(-O1) # Compiles faster, and the work is done in the libraries.
endif()

add_library(psyedit-test-support STATIC)
psyedit_sources(psyedit-test-support support)
target_link_libraries(psyedit-test-support PUBLIC psyedit-core Qt6::Test)
target_compile_definitions(psyedit-test-support PRIVATE
    PSYEDIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PSYEDIT_PYTHON="${Python3_EXECUTABLE}")
add_dependencies(psyedit-test-support psyedit-cli)

psyedit_suites(core-tests core)
target_precompile_headers(core-tests PRIVATE ${common_headers} <QTest>)

find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 3200x2000x24" env QT_QPA_PLATFORM=xcb)
endif()
psyedit_suites(editor-tests editor ${display})
target_link_libraries(editor-tests PRIVATE psyedit-editor)
target_precompile_headers(editor-tests PRIVATE ${widget_headers} <QTest>)
add_dependencies(editor-tests psyedit)
