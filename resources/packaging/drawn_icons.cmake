# For a Qt with no SVG module: replaces each icon in a list of resources with a PNG that is drawn while building.
# It keeps the name NAME.svg, since Qt goes by what a file holds.
function(psyedit_draw_icons list_name)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/icons)
    set(files ${${list_name}})
    list(FILTER files EXCLUDE REGEX "\\.svg$")
    list(FILTER ${list_name} INCLUDE REGEX "\\.svg$")
    foreach(drawing IN LISTS ${list_name})
        cmake_path(GET drawing STEM name)
        set(picture ${PROJECT_BINARY_DIR}/icons/${name}.png)
        add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
            COMMAND ${RSVG_CONVERT} --width 96 --height 96 --output ${picture} ${drawing})
        set_source_files_properties(${picture} PROPERTIES QT_RESOURCE_ALIAS icons/${name}.svg)
        list(APPEND files ${picture})
    endforeach()
    set(${list_name} ${files} PARENT_SCOPE)
endfunction()
