cmake_minimum_required(VERSION 3.25)
project(PsyEdit VERSION 0.1.0 DESCRIPTION "A level editor for Psychonauts" LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each source folder as one file")
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
option(BUILD_TESTING "Build the tests" ON)
option(PSYEDIT_LARGE_UNITS "Compile each folder such as core/mesh as one file with its subfolders"
    $ENV{PSYEDIT_LARGE_UNITS})
option(PSYEDIT_SANITIZE "Build with Clang's sanitizers, and add the fuzzer" OFF)
option(PSYEDIT_QT_SVG "Draw the icons with Qt SVG, and not while building" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui OpenGL OpenGLWidgets Widgets LinguistTools)
find_package(Eigen3 REQUIRED NO_MODULE) # 3.4 or later. Naming that would refuse version 5.
find_package(spdlog REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(embree REQUIRED)
find_package(draco CONFIG REQUIRED)
find_package(Lua 5.1 EXACT REQUIRED)
find_package(Threads REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(STB_LIBRARY stb)
find_library(SQUISH_LIBRARY squish REQUIRED)

add_compile_definitions(QT_NO_KEYWORDS PSYEDIT_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj)
else()
    # No fused multiply-add, so that every machine builds the same bytes.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
    # GCC sees this in every copy of an empty std::optional or an Eigen matrix.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        add_compile_options(-Wno-maybe-uninitialized)
    endif()
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # Each thread gets the 8 MB of stack that it has on Linux, for which the limits on depth were chosen.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
    add_compile_options($<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
endif()

if(PSYEDIT_SANITIZE)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Gives a target every source under the folders, with one unity file for each folder.
function(psyedit_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH group)
            cmake_path(RELATIVE_PATH group BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            if(PSYEDIT_LARGE_UNITS)
                string(REGEX MATCH "^[^/]+(/[^/]+)?" group ${group})
            endif()
            string(REPLACE "/" "_" group ${group})
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

set(common_headers <Eigen/Geometry> <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonObject> <QSet> <algorithm>
    <functional> <map> <memory> <numbers> <optional> <random> <span> <unordered_map> <variant> <vector>)

if(NOT STB_LIBRARY) # Outside Debian, stb is only headers.
    set(STB_LIBRARY psyedit-stb)
    add_library(psyedit-stb STATIC resources/packaging/stb.c)
    target_include_directories(psyedit-stb SYSTEM PRIVATE ${STB_INCLUDE_DIR})
endif()

add_library(psyedit-core STATIC)
psyedit_sources(psyedit-core core)
target_include_directories(psyedit-core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(psyedit-core SYSTEM PRIVATE ${STB_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR} ${LUA_INCLUDE_DIR})
target_compile_definitions(psyedit-core PRIVATE EMBREE_MAJOR=${embree_VERSION_MAJOR})
target_link_libraries(psyedit-core
    PUBLIC Qt6::Core Eigen3::Eigen spdlog::spdlog Threads::Threads
    PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer embree ${STB_LIBRARY} ${SQUISH_LIBRARY}
    ${LUA_LIBRARIES})
target_precompile_headers(psyedit-core PRIVATE ${common_headers})

if(NOT MSVC) # It lets no program replace these functions.
    find_path(SLEEF_INCLUDE_DIR sleef.h REQUIRED)
    find_library(SLEEF_LIBRARY sleef REQUIRED)
    add_library(psyedit-maths OBJECT core/base/same_maths.c)
    target_include_directories(psyedit-maths SYSTEM PRIVATE ${SLEEF_INCLUDE_DIR})
    add_dependencies(psyedit-core psyedit-maths)
    target_link_libraries(psyedit-core INTERFACE $<TARGET_OBJECTS:psyedit-maths> ${SLEEF_LIBRARY})
endif()

file(GLOB core_data CONFIGURE_DEPENDS resources/*.json resources/lua/*.lua)
qt_add_resources(psyedit-core core_data PREFIX / BASE resources FILES ${core_data})
qt_add_translations(psyedit-core TS_FILES translations/psyedit_fr.ts LRELEASE_OPTIONS -silent)

add_library(psyedit-render STATIC)
psyedit_sources(psyedit-render render)
target_link_libraries(psyedit-render PUBLIC psyedit-core Qt6::OpenGL)
target_precompile_headers(psyedit-render PRIVATE ${common_headers} <QOpenGLFunctions_3_3_Core> <QOpenGLShaderProgram>)
if(WIN32) # Qt's OpenGL brings windows.h, whose macros are tamed by including this first.
    target_precompile_headers(psyedit-render PUBLIC core/base/windows_api.h)
endif()
file(GLOB shaders CONFIGURE_DEPENDS resources/shaders/*)
qt_add_resources(psyedit-render shaders PREFIX / BASE resources FILES ${shaders})

# These two link no QtWidgets, so they cannot use it.
add_library(psyedit-document STATIC)
psyedit_sources(psyedit-document editor/document)
target_link_libraries(psyedit-document PUBLIC psyedit-core)
target_precompile_headers(psyedit-document PRIVATE ${common_headers})

add_library(psyedit-tools STATIC)
psyedit_sources(psyedit-tools editor/tools)
target_link_libraries(psyedit-tools PUBLIC psyedit-document psyedit-render)
target_precompile_headers(psyedit-tools PRIVATE ${common_headers})

set(widget_headers ${common_headers} <QAction> <QBoxLayout> <QLabel> <QMainWindow> <QPainter> <future>)
add_library(psyedit-editor STATIC)
psyedit_sources(psyedit-editor editor/shell editor/features)
set_target_properties(psyedit-document psyedit-tools psyedit-editor PROPERTIES AUTOMOC ON)
target_link_libraries(psyedit-editor PUBLIC psyedit-tools Qt6::Widgets Qt6::OpenGLWidgets)
target_precompile_headers(psyedit-editor PRIVATE ${widget_headers})
file(GLOB_RECURSE editor_data CONFIGURE_DEPENDS resources/icons/* resources/sample/* resources/*.qss)
if(PSYEDIT_QT_SVG)
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    target_link_libraries(psyedit-editor PUBLIC Qt6::Svg)
else()
    include(resources/packaging/drawn_icons.cmake)
    psyedit_draw_icons(editor_data)
endif()
qt_add_resources(psyedit-editor editor_data PREFIX / BASE resources FILES ${editor_data})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS docs/*)
qt_add_resources(psyedit-editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(psyedit WIN32)
psyedit_sources(psyedit app/gui)
target_link_libraries(psyedit PRIVATE psyedit-editor)

add_executable(psyedit-cli)
psyedit_sources(psyedit-cli app/cli)
target_link_libraries(psyedit-cli PRIVATE psyedit-core)
target_precompile_headers(psyedit-cli PRIVATE ${common_headers})

# Components register themselves, also those that a program never names.
set_target_properties(psyedit psyedit-cli PROPERTIES LINK_LIBRARY_OVERRIDE_psyedit-core WHOLE_ARCHIVE)

include(resources/packaging/packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
