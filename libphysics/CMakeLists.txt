# A system's folder is picked up whole, so a new one needs no line here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
chaophone_library(chaophone-physics ${sources})
target_link_libraries(chaophone-physics PUBLIC hwy::hwy PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> PkgConfig::fftw3)
# From smooth/ on, they are what a new system is written with, and what that includes.
chaophone_public(physics Catalogue.h equations/Equations.h run/*.h system/*.h text/*.h
    smooth/*.h
    integrators/Adaptive*.h integrators/Angles.h integrators/Convoy-inl.h integrators/DividedStep.h integrators/Dop853*.h
    integrators/Euler.h integrators/Fi*.h integrators/Lane*.h integrators/R*.h integrators/Step*.h
    simd/AlignedVector.h simd/Lanes-inl.h simd/Numbers-inl.h)
# A system's equations are compiled in the program that defines them, and must round as the library does.
target_compile_options(chaophone-physics INTERFACE -ffp-contract=off)

# The shipped equations are part of the library, so that a program finds them by name without any file.
set(shipped "")
foreach(name lorenz rossler chua duffing van-der-pol driven-pendulum henon-heiles spring-pendulum swinging-atwood
        pendulum compound-pendulum magnetic-pendulum three-body logistic henon standard-map)
    set(path ${PROJECT_SOURCE_DIR}/resources/equations/${name}.eqs)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND shipped "{\"${name}\", R\"eqs(${text})eqs\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/ShippedEquations.inc CONTENT "@shipped@" @ONLY)
target_include_directories(chaophone-physics PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# Nothing reads errno, and a square root that need not set it is one instruction.
target_compile_options(chaophone-physics PRIVATE -fno-math-errno)

# The kernels keep vectors in structs, which the scalable instruction sets forbid; Arm uses NEON instead.
target_compile_definitions(chaophone-physics PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

# Every 64-bit Arm has NEON. Choosing at run time, Highway 1.0 would ask for the cryptography extension too, which a
# Raspberry Pi 4 lacks and our plain code is not compiled for. This is its switch for making no such choice.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    target_compile_definitions(chaophone-physics PUBLIC TOOLCHAIN_MISS_SYS_AUXV_H)
    target_compile_options(chaophone-physics PUBLIC -Wno-psabi)
endif()

# A kernel includes itself once for each instruction set, so it must be a translation unit of its own.
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *Kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# g++ would otherwise undo the interleaving of a Trio's three chains of operations. Its early scheduler adds to that.
set_source_files_properties(double_pendulum/ArmsKernel.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-ter;-fschedule-insns;-fsched-pressure>")
# In a long program, processors foresee a few plain branches better than one jump through a table.
set_source_files_properties(equations/graph/MachineKernel.cpp equations/motion/StepKernel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-jump-tables)
# With these checks on every inlined vector, a kernel is very slow to compile.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS
        -fno-sanitize=null,vptr,alignment,pointer-overflow,object-size -fno-sanitize-address-use-after-scope)
endif()
# No text of equations reaches those of the built-in systems.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    list(FILTER kernels EXCLUDE REGEX "/equations/")
    set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all)
endif()
