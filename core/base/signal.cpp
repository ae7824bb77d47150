#include "base/signal.h"

namespace modescope {

Signal Signal::slice(Span span) const
{
    Signal result = *this;
    result.samples = samples.slice(span);
    result.origin.start += span.start;
    return result;
}

Message Signal::place() const
{
    return Message::tr("%1, channel %2, samples %3 to %4")
        .arg(origin.file, origin.channel, origin.start, origin.start + samples.size() - 1);
}

} // namespace modescope
