#include "base/jobs/failure_news.h"

namespace cubewright {

FailureNews& FailureNews::shared() {
    static FailureNews news;
    return news;
}

void tellUser(const Failure& failure) {
    emit FailureNews::shared().failed(FailureNews::tr("A job could not be finished"), sentence(failure));
}

} // namespace cubewright
