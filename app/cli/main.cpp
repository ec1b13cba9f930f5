#include "app/cli/CommandLine.h"
#include "libphysics/platform/Process.h"

#include <iostream>

int main(int argc, char** argv) {
    chaophone::prepareStreams();
    const chaophone::Interruption interruption;
    const chaophone::cli::Console console{std::cout, std::cerr, chaophone::isStandardErrorATerminal(),
                                          interruption.token(), chaophone::cacheFolder() + "/chaophone/journals"};
    return chaophone::cli::runCommandLine(chaophone::builtInSystems(), {argv + 1, argv + argc}, console);
}
