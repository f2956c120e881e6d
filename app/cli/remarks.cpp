#include "remarks.h"

#include "base/files/disk_messages.h"

namespace cubewright::cli {

void remark(Outcome& outcome, const QString& text) {
    if (!outcome.message.isEmpty() && !text.isEmpty())
        outcome.message += u'\n';
    outcome.message += text;
}

void remark(Outcome& outcome, const KeptCopy& kept) {
    outcome.json["kept"].push_back(kept.copy.toStdString());
    remark(outcome, sentence(kept));
}

} // namespace cubewright::cli
