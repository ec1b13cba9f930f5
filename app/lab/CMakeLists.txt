file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chaophone_library(chaophone-lab ${sources})
target_link_libraries(chaophone-lab PUBLIC chaophone-physics chaophone-analysis chaophone-audio Threads::Threads
    nlohmann_json::nlohmann_json PRIVATE ${csv_library} ICU::i18n ICU::uc ICU::data PkgConfig::nettle)

# Each operating system has a maths library of its own, which rounds in its own way.
set(compiler "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
if(NOT LINUX)
    string(APPEND compiler " ${CMAKE_SYSTEM_NAME}")
endif()
set_source_files_properties(session/Build.cpp PROPERTIES COMPILE_DEFINITIONS
    "CHAOPHONE_VERSION=\"${PROJECT_VERSION}\";CHAOPHONE_COMPILER=\"${compiler}\"")
