#pragma once

#include "base/support/failure.h"

#include <QObject>

namespace cubewright {

/// Carries the failures of jobs to the window's banner.
class FailureNews : public QObject {
    Q_OBJECT

public:
    static FailureNews& shared();

signals:
    void failed(const QString& heading, const QString& reason);
};

/// For a job whose owner has no better place to say it.
void tellUser(const Failure& failure);

} // namespace cubewright
