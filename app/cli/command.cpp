#include "command.h"

#include "deck/storage/file_messages.h"

namespace cubewright::cli {

Outcome Outcome::failure(Status status, const char* code, const QString& message) {
    Outcome outcome{.status = status, .message = message};
    outcome.json["error"] = {{"code", code}, {"message", message.toStdString()}};
    return outcome;
}

Outcome Outcome::failure(const DiskError& error) {
    return failure(Status::BadInput, error.code(), sentence(error));
}

Outcome Outcome::failure(const FileError& error) {
    return failure(Status::BadInput, error.code(), sentence(error));
}

} // namespace cubewright::cli
