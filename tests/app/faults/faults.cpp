#include "app/faults/faults.h"

#include <QDirIterator>

namespace cubewright::testing {

QMap<QString, QByteArray> treeOf(const QString& folder) {
    QMap<QString, QByteArray> tree;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString path = entries.next();
        tree[QDir(folder).relativeFilePath(path)] = contentOf(path);
    }
    return tree;
}

std::optional<DiskCall> failCall(const Scratch& scratch, int number, int error, const std::function<void()>& work) {
    std::optional<DiskCall> failed;
    const FailingDisk disk(scratch.path("").toStdString(), [&](const DiskCall& call) {
        if (!call.changesDisk() || number-- != 0)
            return 0;
        failed = call;
        return error;
    });
    work();
    return failed;
}

} // namespace cubewright::testing
