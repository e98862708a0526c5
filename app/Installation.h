// Finds what is installed beside the program, in a build tree or a prefix.

#pragma once

#include <string>

namespace inlinescope {

std::string stockEnginePath();
std::string samplesDirectory();
std::string lessonsDirectory();

} // namespace inlinescope
