#include "io/formats/number_type.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>
#include <limits>

namespace modescope {
namespace {

template <typename T>
void decodeAs(const char* first, size_t stride, std::span<double> values, std::endian order)
{
    for (size_t i = 0; i < values.size(); ++i) {
        const char* bytes = first + i * stride;
        values[i] =
            static_cast<double>(order == std::endian::big ? qFromBigEndian<T>(bytes) : qFromLittleEndian<T>(bytes));
    }
}

template <typename SignedType, typename UnsignedType, typename FloatType>
void decodeKind(const NumberType& type, const char* first, size_t stride, std::span<double> values)
{
    if (type.kind == NumberType::Signed)
        decodeAs<SignedType>(first, stride, values, type.order);
    else if (type.kind == NumberType::Unsigned)
        decodeAs<UnsignedType>(first, stride, values, type.order);
    else
        decodeAs<FloatType>(first, stride, values, type.order);
}

} // namespace

void NumberType::decode(const char* first, size_t stride, std::span<double> values) const
{
    switch (bytes) {
    case 1: return decodeKind<qint8, quint8, qint8>(*this, first, stride, values);
    case 2: return decodeKind<qint16, quint16, qfloat16>(*this, first, stride, values);
    case 4: return decodeKind<qint32, quint32, float>(*this, first, stride, values);
    case 8: return decodeKind<qint64, quint64, double>(*this, first, stride, values);
    default: std::ranges::fill(values, std::numeric_limits<double>::quiet_NaN());
    }
}

void NumberType::read(QIODevice& device, size_t offset, size_t stride, std::span<double> values,
                      const Progress& progress) const
{
    const size_t perPiece = std::max<size_t>(1, (size_t{1} << 18) / std::max<size_t>(stride, 1));
    for (size_t done = 0; done < values.size(); done += perPiece) {
        const std::span piece = values.subspan(done, std::min(perPiece, values.size() - done));
        const auto wanted = static_cast<qint64>((piece.size() - 1) * stride + bytes);
        const QByteArray data =
            device.seek(static_cast<qint64>(offset + done * stride)) ? device.read(wanted) : QByteArray();
        if (data.size() == wanted)
            decode(data.data(), stride, piece);
        else
            std::ranges::fill(piece, std::numeric_limits<double>::quiet_NaN());
        progress.advance(static_cast<double>(piece.size()) / static_cast<double>(values.size()));
    }
}

} // namespace modescope
