#pragma once

#include <QString>

namespace cubewright {

/// How the studio presents a built-in set.
struct SetIntroduction {
    QString name; ///< as `core/deck/storage` knows it
    QString title;
    QString summary;
};

/// In the present language, and in the order in which a newcomer should try them.
std::vector<SetIntroduction> setIntroductions();

} // namespace cubewright
