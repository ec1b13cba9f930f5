#include "app/cli/CommandLine.h"
#include "app/lab/io/Interruption.h"
#include "app/lab/io/Journal.h"

#include <unistd.h>

#include <iostream>

int main(int argc, char** argv) {
    const chaophone::Interruption interruption;
    chaophone::surviveFileSizeLimit();
    const chaophone::cli::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0, interruption.token(),
                                          chaophone::journalFolder()};
    return chaophone::cli::runCommandLine(chaophone::builtInSystems(), {argv + 1, argv + argc}, console);
}
