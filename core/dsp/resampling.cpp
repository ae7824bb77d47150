#include "dsp/resampling.h"

#include "dsp/memory.h"
#include "dsp/scaling.h"

#include <soxr.h>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <stdexcept>

namespace modescope {

std::vector<double> resampled(std::span<const double> samples, size_t count)
{
    // The filter takes zeros to lie beyond the ends, so an offset would ring there.
    // Without it and at a safe scale, floats keep 20 bits, and are twice as quick.
    const double scale = safeScale(samples);
    const double mean = scaledMean(samples, scale);
    const double unit = 1 / scale;
    const soxr_io_spec_t types = soxr_io_spec(SOXR_FLOAT32_I, SOXR_FLOAT32_I);
    soxr_quality_spec_t quality = soxr_quality_spec(SOXR_HQ, SOXR_ROLLOFF_NONE);
    quality.passband_end = 0.98;
    quality.stopband_begin = 1.02;

    static std::mutex tables; // soxr's are shared, and guarded only if it was built with OpenMP
    const std::scoped_lock lock(tables);
    soxr_error_t error = nullptr;
    const std::unique_ptr<soxr, decltype(&soxr_delete)> filter(soxr_create(static_cast<double>(samples.size()),
                                                                           static_cast<double>(count), 1, &error,
                                                                           &types, &quality, nullptr),
                                                               soxr_delete);

    // In pieces that stay in the cache. No input at all makes the filter give what it still holds.
    std::vector<double> result = zeros(count);
    std::array<float, 4096> input, output;
    for (size_t done = 0; !error && done < count;) {
        const size_t offered = std::min(input.size(), samples.size());
        for (size_t i = 0; i < offered; ++i)
            input[i] = static_cast<float>(samples[i] * scale - mean);
        size_t taken = 0, written = 0;
        error = soxr_process(filter.get(), offered > 0 ? input.data() : nullptr, offered, &taken, output.data(),
                             std::min(output.size(), count - done), &written);
        samples = samples.subspan(taken);
        if (offered == 0 && written == 0)
            output[written++] = 0; // rounding left the filter a sample short
        for (size_t i = 0; i < written; ++i)
            result[done + i] = (output[i] + mean) * unit;
        done += written;
    }
    if (error)
        throw std::runtime_error(error);
    return result;
}

} // namespace modescope
