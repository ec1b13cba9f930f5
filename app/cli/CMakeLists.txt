file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
chaophone_library(chaophone-commands ${sources})
target_link_libraries(chaophone-commands PUBLIC chaophone-lab PRIVATE CLI11::CLI11)

chaophone_program(chaophone-cli main.cpp)
chaophone_warnings(chaophone-cli)
target_link_libraries(chaophone-cli PRIVATE chaophone-commands)
