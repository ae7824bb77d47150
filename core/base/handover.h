#pragma once

namespace modescope {

// Work passes between threads inside Qt and oneTBB, where the thread sanitizer cannot see it. These tell it that all
// that came before a noteSent() precedes what follows a noteReceived() of the same token. In other builds they do
// nothing.
void noteSent(const void* token);
void noteReceived(const void* token);

} // namespace modescope
