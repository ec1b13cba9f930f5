file(GLOB sources CONFIGURE_DEPENDS *.cpp fit/*.cpp)
chaophone_library(chaophone-analysis ${sources})
target_link_libraries(chaophone-analysis
    PUBLIC chaophone-physics PRIVATE PkgConfig::fftw3 Threads::Threads $<BUILD_INTERFACE:Eigen3::Eigen>
    $<BUILD_INTERFACE:nanoflann::nanoflann>)
chaophone_public(analysis *.h)
