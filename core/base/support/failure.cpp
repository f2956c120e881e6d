#include "base/support/failure.h"

#include <QCoreApplication>

#include <system_error>

namespace cubewright {

Failure Failure::caught() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return {.lacksMemory = true};
    } catch (const std::system_error& error) {
        return {.lacksMemory = error.code() == std::errc::resource_unavailable_try_again, .text = error.what()};
    } catch (const std::exception& error) {
        return {.text = error.what()};
    } catch (...) {
        return {.text = "?"};
    }
}

QString sentence(const Failure& failure) {
    if (failure.lacksMemory)
        return QCoreApplication::translate("Failure", "There is not enough memory for this job.");
    //: %1 is a technical text in English.
    return QCoreApplication::translate("Failure", "The job stopped on an error in Cubewright itself (%1).")
        .arg(QString::fromStdString(failure.text));
}

} // namespace cubewright
