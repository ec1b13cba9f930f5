file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chaophone_library(chaophone-lab ${sources})
target_link_libraries(chaophone-lab PUBLIC chaophone-physics chaophone-analysis chaophone-audio Qt6::Core Threads::Threads
    PRIVATE ${csv_library})

# Sessions and shards name the build that made them, by what decides a run's bits: the compiler and the physics.
file(GLOB_RECURSE physics ${PROJECT_SOURCE_DIR}/libphysics/*.cpp ${PROJECT_SOURCE_DIR}/libphysics/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${physics})
set(digest "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")
foreach(path ${physics})
    file(SHA1 ${path} of_file)
    string(SHA1 digest "${digest} ${of_file}")
endforeach()
string(SUBSTRING ${digest} 0 8 digest)
set_source_files_properties(session/Build.cpp PROPERTIES
    COMPILE_DEFINITIONS "CHAOPHONE_VERSION=\"${PROJECT_VERSION}\";CHAOPHONE_BUILD=\"${digest}\"")
