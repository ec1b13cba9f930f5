#include "app/lab/session/Build.h"

#include "libphysics/simd/InstructionSet.h"
#include "libphysics/text/Spelling.h"

namespace chaophone {

std::string buildName(const Descriptor& descriptor) {
    return "numerics " + std::to_string(descriptor.numericsVersion) + " " CHAOPHONE_COMPILER;
}

std::string fullBuildName(const Descriptor& descriptor) {
    return versionName() + " " + buildName(descriptor) + " " + instructionSet();
}

std::string presentSpelling(const std::string& build) {
    // Version 0.1 wrote a digest of its compiler and sources. This is the one of its Debian 12 build.
    return replacedAll(build, "0.1.0 dcc498ff", "numerics 1 GNU 12.2.0");
}

std::string versionName() {
    return CHAOPHONE_VERSION;
}

} // namespace chaophone
