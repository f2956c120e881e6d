#include "base/files/output_file.h"

#include "base/files/digest.h"
#include "base/files/safe_file.h"

#include <QDir>
#include <QStandardPaths>

namespace cubewright {
namespace {

QFileInfo receiptFor(const QString& path) {
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                     QStringLiteral("/cubewright/receipts/") +
                     QString::fromLatin1(sha256Of(resolvedPath(path).toUtf8())));
}

/// A line for the whole file, and one for each part.
QByteArrayList readReceipt(const QString& path) {
    QFile file(receiptFor(path).filePath());
    return (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n');
}

QByteArray receiptLine(const QString& maker, const QByteArray& digest) {
    return sha256Of(digest + maker.toUtf8());
}

void writeReceipt(const OutputFile& output, const QByteArray& digest) {
    const QFileInfo receipt = receiptFor(output.path);
    QFile file(receipt.filePath());
    if (QDir().mkpath(receipt.path()) && file.open(QIODevice::WriteOnly))
        file.write((QByteArrayList{receiptLine(output.maker, digest)} + output.ownParts.values()).join('\n'));
}

bool wouldLoseWork(const OutputFile& output, const QByteArray& digest) {
    using enum OutputFile::Copy;
    if (const QFileInfo file(output.path); output.copy == Never || !file.isFile() || file.size() == 0)
        return false;
    const QByteArray present = sha256OfFile(output.path);
    const bool isOwn = receiptLine(output.maker, present) == readReceipt(output.path).constFirst();
    return present != digest && (output.copy == Always || !isOwn);
}

} // namespace

Result<std::optional<KeptCopy>, DiskError> writeOutput(const OutputFile& output) {
    const QByteArray digest = sha256Of(output.bytes);
    std::optional<KeptCopy> kept;
    if (wouldLoseWork(output, digest)) {
        const auto copy = keepCopy(QFileInfo(resolvedPath(output.path)).filesystemFilePath(), output.path);
        if (!copy)
            return copy.error();
        kept = *copy;
    }
    if (const std::optional<DiskError> error = writeFile(output.path, output.bytes)) {
        if (kept)
            QFile::remove(kept->copy);
        return *error;
    }
    writeReceipt(output, digest);
    return kept;
}

QSet<QByteArray> ownPartsOf(const QString& path) {
    const QByteArrayList lines = readReceipt(path);
    return {std::next(lines.begin()), lines.end()};
}

QString resolvedPath(const QString& path) {
    std::error_code error;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(std::filesystem::path(".") / QFileInfo(path).filesystemFilePath(), error);
    return error ? QFileInfo(path).absoluteFilePath() : QFileInfo(resolved).filePath();
}

} // namespace cubewright
