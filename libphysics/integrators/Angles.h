#pragma once

// For programs written when it was here.
#include "libphysics/smooth/Angles.h"
