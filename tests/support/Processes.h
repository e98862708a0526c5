// What /proc says about the processes that a test has started.

#pragma once

#include <functional>
#include <sys/types.h>
#include <vector>

namespace inlinescope {

/// The children of `process`, their children and so on, parents first. One
/// that has ended counts until it is reaped.
std::vector<pid_t> descendantsOf(pid_t process);

/// Waits until `holds`, and gives up after half a minute.
void eventually(const std::function<bool()> &holds);

size_t descriptorsOf(pid_t process);
size_t residentKilobytesOf(pid_t process);
/// PSS: a page that several processes share counts in part for each.
size_t proportionalKilobytesOf(pid_t process);

} // namespace inlinescope
