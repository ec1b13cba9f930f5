# lupdate cannot read sessions, so the guided experiments' words are copied into a source file for it. A string in JSON is
# also one in C++.
file(GLOB experiments CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/experiments/*.chaophone)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${experiments})
set(marks "")
foreach(path ${experiments})
    file(READ ${path} session)
    # A semicolon would part CMake's lists.
    string(REPLACE ";" "<semicolon>" session "${session}")
    string(REGEX MATCHALL "\"(title|question|action|explanation)\": \"[^\n]*\"" texts "${session}")
    list(TRANSFORM texts REPLACE "^\"[a-z]+\": (.*)" "TR(\"experiments\", \\1)")
    string(REPLACE "<semicolon>" ";" texts "${texts}")
    string(REGEX MATCHALL "# [^\n\"]*\"" comments "${session}")
    list(TRANSFORM comments REPLACE "^# (.*)" "TR(\"experiments\", \"\\1)")
    string(APPEND marks "${texts};\n${comments};\n")
endforeach()
# Likewise the titles and labels of the shipped equations.
file(GLOB shipped CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/equations/*.eqs)
foreach(path ${shipped})
    file(READ ${path} text)
    string(REGEX MATCHALL "  # [^\n]*" comments "  ${text}")
    list(TRANSFORM comments REPLACE "^  # (.*)" "TR(\"shipped\", \"\\1\")")
    string(APPEND marks "${comments};\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/Experiments.cpp "${marks}")

# `cmake --build build --target update-translations` brings every .ts file up to date. TR is the mark of the code that
# has no Qt.
set(CHAOPHONE_LUPDATE_ARGUMENTS
    -tr-function-alias QT_TRANSLATE_NOOP+=TR -locations none -no-obsolete -source-language en
    -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/libphysics ${PROJECT_SOURCE_DIR}/libanalysis
    ${PROJECT_SOURCE_DIR}/libaudio
    ${PROJECT_SOURCE_DIR}/app
    ${CMAKE_CURRENT_BINARY_DIR}/Experiments.cpp
    CACHE INTERNAL "")
file(GLOB languages CONFIGURE_DEPENDS chaophone_*.ts)
add_custom_target(update-translations COMMAND Qt6::lupdate ${CHAOPHONE_LUPDATE_ARGUMENTS} -ts ${languages} VERBATIM)

set(compiled "")
foreach(path ${languages})
    cmake_path(GET path STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${path} -qm ${output} DEPENDS ${path} VERBATIM)
    list(APPEND compiled ${output})
endforeach()
set(entries "")
foreach(path ${compiled})
    cmake_path(GET path FILENAME name)
    string(APPEND entries "<file>${name}</file>")
endforeach()
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>")
add_custom_command(OUTPUT qrc_translations.cpp
    COMMAND Qt6::rcc --no-zstd --name translations -o qrc_translations.cpp translations.qrc
    DEPENDS ${compiled} ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc VERBATIM)
add_library(chaophone-translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp)
set_target_properties(chaophone-translations PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD OFF)
target_link_libraries(chaophone-translations PRIVATE Qt6::Core)
