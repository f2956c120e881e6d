#include "publish/exchange/gzip.h"

#include <QFile>

#include <cerrno>
#include <memory>
#include <new>

#define ZLIB_CONST
#include <zlib.h>

namespace cubewright {
namespace {

using Cause = FileError::Cause;

FileError systemError(int number, const QString& path) {
    using enum DiskError::Cause;
    const DiskError::Cause cause = number == ENOENT ? NotFound : number == EISDIR ? NotAFile : Unreadable;
    return FileError::from({.cause = cause, .text = qt_error_string(number).toStdString(), .path = path});
}

} // namespace

Result<QByteArray, FileError> readUnpacked(const QString& path) {
    const QByteArray name = QFile::encodeName(path);
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(name.constData(), "rb"), gzclose);
    if (file == nullptr)
        return systemError(errno, path);
    QByteArray bytes;
    QByteArray part(1 << 16, Qt::Uninitialized);
    for (int length = 0; (length = gzread(file.get(), part.data(), static_cast<unsigned>(part.size()))) > 0;) {
        if (bytes.size() + length > largestUnpackedFile)
            return FileError{.cause = Cause::UnpackedLimit, .most = unpackedMebibytes, .path = path};
        bytes.append(part.constData(), length);
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status == Z_ERRNO)
        return systemError(errno, path);
    if (status != Z_OK)
        return FileError{.cause = Cause::BrokenGzip, .path = path};
    return bytes;
}

QByteArray gzipped(const QByteArray& bytes) {
    constexpr int withGzipHeader = 16;
    constexpr int usualMemoryLevel = 8;
    z_stream stream{};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + withGzipHeader, usualMemoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ender(&stream, deflateEnd);
    // With this much room, one call does it all.
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    return packed;
}

} // namespace cubewright
