#include "twisty/tables/table_files.h"

#include "base/files/draft.h"
#include "base/files/safe_file.h"
#include "base/support/random.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <iterator>
#include <vector>

namespace cubewright::twisty {
namespace {

using Checksum = std::uint64_t;

constexpr std::size_t partBytes = std::size_t{8} << 20;

std::size_t partCount(const TableFiles& files) {
    return (files.bytes + partBytes - 1) / partBytes;
}

std::size_t sizeOf(const TableFiles& files, std::size_t part) {
    return std::min(partBytes, files.bytes - (part * partBytes));
}

QString pathOf(const TableFiles& files, std::size_t part) {
    return QStringLiteral("%1/%2.%3.table").arg(tableFolder(), QString::fromUtf8(files.name)).arg(part);
}

bool hasRightSize(const TableFiles& files, std::size_t part) {
    const QFileInfo info(pathOf(files, part));
    return info.isFile() && static_cast<std::size_t>(info.size()) == sizeOf(files, part) + sizeof(Checksum);
}

/// Four independent chains of words keep up with memory; a byte-wise sum would take longer than the reading.
/// The name and the number count too, so that a part is refused in another's place.
Checksum checksumOf(const TableFiles& files, std::size_t part, std::span<const std::uint8_t> bytes) {
    std::array<std::uint64_t, 4> chains{Random(files.name).next(), part, bytes.size(), 0};
    const auto add = [&](std::span<const std::uint8_t> block) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), block.data(), block.size());
        for (std::size_t i = 0; i < chains.size(); ++i)
            chains[i] = std::rotl((chains[i] ^ words[i]) * 0x9e3779b97f4a7c15, 29);
    };
    for (; bytes.size() > sizeof chains; bytes = bytes.subspan(sizeof chains))
        add(bytes.first(sizeof chains));
    add(bytes);
    Checksum sum = 0;
    for (const std::uint64_t chain : chains)
        sum = Random::mix(sum ^ chain);
    return sum;
}

bool loadPart(const TableFiles& files, std::size_t part, std::span<std::uint8_t> bytes) {
    QFile file(pathOf(files, part));
    const auto read = [&](void* place, std::size_t size) {
        return file.read(static_cast<char*>(place), static_cast<qint64>(size)) == static_cast<qint64>(size);
    };
    Checksum sum = 0;
    return hasRightSize(files, part) && file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) &&
           read(bytes.data(), bytes.size()) && read(&sum, sizeof sum) && sum == checksumOf(files, part, bytes);
}

} // namespace

QString tableFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
           QStringLiteral("/cubewright/tables");
}

std::optional<DiskError> clearTables() {
    removeAbandonedDrafts(QDir(tableFolder()).filesystemPath());
    for (const QFileInfo& info : QDir(tableFolder()).entryInfoList({QStringLiteral("*.table*")}, QDir::Files)) {
        if (QFile file(info.filePath()); !file.remove() && file.exists()) {
            DiskError error;
            error.cause = DiskError::Cause::Unwritable;
            error.text = file.errorString().toStdString();
            error.path = info.filePath();
            return error;
        }
    }
    return std::nullopt;
}

bool TableFiles::exist() const {
    for (std::size_t part = 0; part < partCount(*this); ++part) {
        if (!hasRightSize(*this, part))
            return false;
    }
    return true;
}

TableCondition TableFiles::check(const Job& job) const {
    std::vector<TableCondition> parts(partCount(*this), TableCondition::Missing);
    parallelFor(parts.size(), job, [&](std::size_t part) {
        if (!QFileInfo::exists(pathOf(*this, part)))
            return;
        std::vector<std::uint8_t> content(sizeOf(*this, part));
        parts[part] = loadPart(*this, part, content) ? TableCondition::Sound : TableCondition::Damaged;
    });
    return std::ranges::max(parts);
}

bool TableFiles::load(std::span<std::uint8_t> table, const Job& job) const {
    std::atomic<bool> sound = true;
    parallelFor(partCount(*this), job, [&](std::size_t part) {
        if (sound && !loadPart(*this, part, table.subspan(part * partBytes, sizeOf(*this, part))))
            sound = false;
    });
    return sound && !job.stopped();
}

std::optional<DiskError> TableFiles::store(std::span<const std::uint8_t> table, const Job& job) const {
    QDir().mkpath(tableFolder()); // if this fails, so does the first write, which says why
    QByteArray content;
    for (std::size_t part = 0; part < partCount(*this) && !job.stopped(); ++part) {
        job.report(static_cast<double>(part) / static_cast<double>(partCount(*this)));
        const auto piece = table.subspan(part * partBytes, sizeOf(*this, part));
        const Checksum sum = checksumOf(*this, part, piece);
        content.resize(std::ssize(piece) + qsizetype{sizeof sum});
        std::memcpy(content.data(), piece.data(), piece.size());
        std::memcpy(content.data() + piece.size(), &sum, sizeof sum);
        if (auto error = writeFile(pathOf(*this, part), content))
            return error;
    }
    return std::nullopt;
}

} // namespace cubewright::twisty
