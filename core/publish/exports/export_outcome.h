#pragma once

#include "deck/storage/file_error.h"
#include "publish/print/print_error.h"

#include <QStringList>

#include <variant>

namespace cubewright {

struct Exported {
    int cards = 0;     ///< that were chosen
    int pages = 0;     ///< of a PDF
    QStringList files; ///< the names in a folder
};

/// A file in the export's folder that has the name of one to be written, and that no earlier export left there.
struct FileInTheWay {
    QString path;
};

using ExportError = std::variant<PrintError, DiskError, FileError, FileInTheWay>;

} // namespace cubewright
