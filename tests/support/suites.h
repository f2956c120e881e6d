#pragma once

#include <QObject>

#include <functional>
#include <memory>
#include <source_location>

namespace cubewright::testing {

bool addSuite(const char* file, std::function<std::unique_ptr<QObject>()> make);

/// Enters a Qt Test class under the name of its file: `const bool shapeTestAdded = addSuite<ShapeTest>();`
template <typename Suite>
bool addSuite(std::source_location place = std::source_location::current()) {
    return addSuite(place.file_name(), [] { return std::make_unique<Suite>(); });
}

/// Runs the suite that the first argument names, with the other arguments for Qt Test, or else all suites.
int runSuites(QStringList arguments);

} // namespace cubewright::testing
