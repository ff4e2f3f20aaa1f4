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
        add_test(NAME ${name} COMMAND ${ARGN} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

if(NOT MSVC)
    add_compile_options(-O1) # Compiles faster, and the work is done in the libraries.
endif()

if(CMAKE_CROSSCOMPILING_EMULATOR)
    set(drive Z:) # Where Wine shows this system's files.
    set(wine WINE) # It passes on a variable of Qt only under this prefix.
endif()

add_library(psyedit-test-support STATIC)
psyedit_sources(psyedit-test-support support)
target_link_libraries(psyedit-test-support PUBLIC psyedit-core Qt6::Test)
target_compile_definitions(psyedit-test-support PRIVATE
    PSYEDIT_SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}" PSYEDIT_PYTHON="${Python3_EXECUTABLE}")
add_dependencies(psyedit-test-support psyedit-cli)

psyedit_suites(core-tests core)
target_compile_definitions(core-tests PRIVATE PSYEDIT_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
target_precompile_headers(core-tests PRIVATE ${common_headers} <QTest>)

# Documents and tools, with no window and no QtWidgets.
psyedit_suites(headless-tests headless)
target_link_libraries(headless-tests PRIVATE psyedit-tools)
get_target_property(widget_folders Qt6::Widgets INTERFACE_INCLUDE_DIRECTORIES)
list(GET widget_folders 0 widget_folder)
target_compile_definitions(headless-tests PRIVATE PSYEDIT_WIDGET_HEADERS="${drive}${widget_folder}")
target_precompile_headers(headless-tests PRIVATE ${common_headers} <QTest>)

add_library(psyedit-fuzz-targets OBJECT)
psyedit_sources(psyedit-fuzz-targets fuzz)
target_link_libraries(psyedit-fuzz-targets PUBLIC psyedit-render psyedit-test-support)
if(PSYEDIT_SANITIZE)
    add_executable(psyedit-fuzz)
    target_link_libraries(psyedit-fuzz PRIVATE psyedit-fuzz-targets)
    target_link_options(psyedit-fuzz PRIVATE -fsanitize=fuzzer)
endif()

find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN AND NOT WIN32)
    set(display ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 3200x2000x24" env QT_QPA_PLATFORM=xcb)
endif()
psyedit_suites(editor-tests editor ${display})
target_link_libraries(editor-tests PRIVATE psyedit-editor psyedit-fuzz-targets)
target_precompile_headers(editor-tests PRIVATE ${widget_headers} <QTest>)
add_dependencies(editor-tests psyedit)

# Runs suites of the window once more, as NAME_at_SUFFIX, with a variable set.
function(psyedit_again suffix variable)
    foreach(name IN LISTS ARGN)
        add_test(NAME ${name}_at_${suffix}
            COMMAND ${display} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:editor-tests> ${name})
        set_tests_properties(${name}_at_${suffix} PROPERTIES TIMEOUT 300 ENVIRONMENT ${variable})
    endforeach()
endfunction()
foreach(scale 1.5 2)
    psyedit_again(${scale} ${wine}QT_SCALE_FACTOR=${scale} manipulator_test drawing_test selection_test)
endforeach()
# Under another name Mesa is taken for a graphics card, which gets smooth edges and filtering.
psyedit_again(gpu force_gl_renderer=GPU smooth_edges_test drawing_test)

add_executable(psyedit-bench EXCLUDE_FROM_ALL)
psyedit_sources(psyedit-bench bench)
target_link_libraries(psyedit-bench PRIVATE psyedit-editor psyedit-test-support assimp::assimp embree)
