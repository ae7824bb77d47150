#include "io/formats/number_type.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <limits>

namespace modescope {
namespace {

template <typename T>
void decodeAs(const char* first, size_t stride, std::span<double> values, NumberType type)
{
    const auto decodeEach = [&](auto step, auto load) {
        for (size_t i = 0; i < values.size(); ++i)
            values[i] = type.unit * static_cast<double>(load(first + i * step));
    };
    const auto little = [](const char* bytes) { return qFromLittleEndian<T>(bytes); };
    if (type.order == std::endian::big)
        decodeEach(stride, [](const char* bytes) { return qFromBigEndian<T>(bytes); });
    else if (stride == sizeof(T)) // a known stride lets the compiler use vectors
        decodeEach(std::integral_constant<size_t, sizeof(T)>(), little);
    else if (stride == 2 * sizeof(T))
        decodeEach(std::integral_constant<size_t, 2 * sizeof(T)>(), little);
    else if (stride == 3 * sizeof(T))
        decodeEach(std::integral_constant<size_t, 3 * sizeof(T)>(), little);
    else
        decodeEach(stride, little);
}

/// As sound files have them.
void decodeSigned24(const char* first, size_t stride, std::span<double> values, NumberType type)
{
    const size_t top = type.order == std::endian::big ? 0 : 2;
    // Any but the first can be loaded at once, with the byte before it.
    const size_t bytewise = top == 0 ? values.size() : std::min<size_t>(1, values.size());
    for (size_t i = bytewise; i < values.size(); ++i)
        values[i] = type.unit * (qFromLittleEndian<qint32>(first + i * stride - 1) >> 8);
    for (size_t i = 0; i < bytewise; ++i) {
        const auto* bytes = reinterpret_cast<const quint8*>(first + i * stride);
        values[i] = type.unit * (static_cast<qint8>(bytes[top]) * 65536 + bytes[1] * 256 + bytes[2 - top]);
    }
}

template <typename SignedType, typename UnsignedType, typename FloatType>
void decodeKind(const NumberType& type, const char* first, size_t stride, std::span<double> values)
{
    if (type.kind == NumberType::Signed)
        decodeAs<SignedType>(first, stride, values, type);
    else if (type.kind == NumberType::Unsigned)
        decodeAs<UnsignedType>(first, stride, values, type);
    else
        decodeAs<FloatType>(first, stride, values, type);
}

} // namespace

void NumberType::decode(const char* first, size_t stride, std::span<double> values) const
{
    switch (bytes) {
    case 1: return decodeKind<qint8, quint8, qint8>(*this, first, stride, values);
    case 2: return decodeKind<qint16, quint16, qfloat16>(*this, first, stride, values);
    case 3: return decodeSigned24(first, stride, values, *this);
    case 4: return decodeKind<qint32, quint32, float>(*this, first, stride, values);
    case 8: return decodeKind<qint64, quint64, double>(*this, first, stride, values);
    default: std::ranges::fill(values, std::numeric_limits<double>::quiet_NaN());
    }
}

void NumberType::read(QIODevice& device, size_t offset, size_t stride, std::span<double> values,
                      const Progress& progress) const
{
    const size_t perPiece = std::max<size_t>(1, (size_t{1} << 18) / std::max<size_t>(stride, 1));
    const bool needsDecoding =
        kind != Float || bytes != sizeof(double) || stride != bytes || order != std::endian::native || unit != 1;
    QByteArray buffer;
    for (size_t done = 0; done < values.size(); done += perPiece) {
        const std::span piece = values.subspan(done, std::min(perPiece, values.size() - done));
        const auto wanted = static_cast<qint64>((piece.size() - 1) * stride + bytes);
        buffer.resize(needsDecoding ? wanted : 0);
        char* data = needsDecoding ? buffer.data() : reinterpret_cast<char*>(piece.data());
        if (!device.seek(static_cast<qint64>(offset + done * stride)) || device.read(data, wanted) != wanted)
            std::ranges::fill(piece, std::numeric_limits<double>::quiet_NaN());
        else if (needsDecoding)
            decode(data, stride, piece);
        progress.advance(static_cast<double>(piece.size()) / static_cast<double>(values.size()));
    }
}

} // namespace modescope
