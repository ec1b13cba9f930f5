# Built by scripts/fuzz, with clang.
foreach(language eqs ode)
    add_executable(chaophone-fuzz-${language} Fuzz.cpp)
    target_compile_definitions(chaophone-fuzz-${language} PRIVATE CHAOPHONE_FUZZ_ODE=$<IF:$<STREQUAL:${language},ode>,true,false>)
    target_link_libraries(chaophone-fuzz-${language} PRIVATE chaophone-physics -fsanitize=fuzzer)
endforeach()
add_executable(chaophone-fuzz-mid FuzzMidi.cpp)
target_link_libraries(chaophone-fuzz-mid PRIVATE chaophone-audio -fsanitize=fuzzer)
