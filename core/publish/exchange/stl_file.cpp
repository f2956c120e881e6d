#include "publish/exchange/stl_file.h"

#include "publish/exchange/upright.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

namespace cubewright {

QByteArray stlOf(const Cells& piece, const SolidOptions& options) {
    constexpr int headerBytes = 80;
    Solid solid = solidOf(normalised(toZUp(lyingFlat(piece))), options);
    // The clearance has lifted it off the bed.
    const auto heightOf = [](const Solid::Point& point) { return point[2]; };
    const float bed = solid.points.empty() ? 0 : heightOf(std::ranges::min(solid.points, {}, heightOf));
    for (Solid::Point& point : solid.points)
        point[2] -= bed;

    QByteArray bytes = QByteArray("Cubewright piece, in millimetres").leftJustified(headerBytes, '\0');
    QDataStream stream(&bytes, QIODevice::Append);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto write = [&stream](const Solid::Point& point) { stream << point[0] << point[1] << point[2]; };
    stream << static_cast<quint32>(solid.triangles.size());
    for (std::size_t triangle = 0; triangle < solid.triangles.size(); ++triangle) {
        write(normalOf(solid, triangle));
        for (const std::uint32_t corner : solid.triangles[triangle])
            write(solid.points[corner]);
        stream << quint16{0};
    }
    return bytes;
}

} // namespace cubewright
