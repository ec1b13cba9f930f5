set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(MSVC)
    include(${CMAKE_CURRENT_LIST_DIR}/MsvcFlags.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/GccFlags.cmake)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 NTDDI_VERSION=0x0A000007)
endif()

# Most of a file's compile time goes to the libraries' headers, so files are compiled in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile source files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10 CACHE STRING "Files in a batch; 0 for all of a target")

# Every include names its path from the root, as in "libphysics/Catalogue.h".
include_directories(${PROJECT_SOURCE_DIR})

# A static library of the project's own source.
function(chaophone_library target)
    add_library(${target} STATIC ${ARGN})
    chaophone_warnings(${target})
endfunction()

# Makes the library chaophone-NAME part of the package, as Chaophone::NAME, with these headers. They are
# those that the manual shows, and what those include.
function(chaophone_public name)
    target_sources(chaophone-${name} INTERFACE FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR} FILES ${ARGN})
    target_compile_features(chaophone-${name} PUBLIC cxx_std_20)
    set_target_properties(chaophone-${name} PROPERTIES EXPORT_NAME ${name})
endfunction()

# A program of any kind. On Windows it gets the icon, the version, and UTF-8 for its arguments and paths.
function(chaophone_program target)
    add_executable(${target} ${ARGN})
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc @ONLY)
        # Apart, since the resource compiler cannot take the libraries' definitions.
        add_library(${target}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        target_link_libraries(${target} PRIVATE ${target}-resources)
    endif()
endfunction()
