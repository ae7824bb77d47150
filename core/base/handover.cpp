#include "base/handover.h"

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

namespace modescope {

void noteSent([[maybe_unused]] const void* token)
{
#ifdef __SANITIZE_THREAD__
    __tsan_release(const_cast<void*>(token));
#endif
}

void noteReceived([[maybe_unused]] const void* token)
{
#ifdef __SANITIZE_THREAD__
    __tsan_acquire(const_cast<void*>(token));
#endif
}

} // namespace modescope
