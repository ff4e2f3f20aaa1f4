# Gives the programs their icon, version and manifest.
enable_language(RC)
set(recipe ${CMAKE_CURRENT_LIST_DIR})

function(psyedit_describe program description)
    configure_file(${recipe}/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${recipe}/psyedit.ico;${recipe}/program.manifest")
    target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()
psyedit_describe(psyedit "PsyEdit")
psyedit_describe(psyedit-cli "PsyEdit's command line")

# When cross-building, download.sh does this.
if(NOT CMAKE_CROSSCOMPILING)
    qt_generate_deploy_script(TARGET psyedit OUTPUT_SCRIPT deploy_script CONTENT "
        set(QT_DEPLOY_BIN_DIR .)
        qt_deploy_runtime_dependencies(EXECUTABLE psyedit.exe GENERATE_QT_CONF)")
    install(SCRIPT ${deploy_script})
endif()
