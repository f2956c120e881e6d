#pragma once

#include "base/page/page.h"

namespace cubewright {

class Document;

struct ListedPage {
    PageInfo info;
    const QMetaObject* type = nullptr;
    std::function<Page*(Document&)> make;
};

/// In the order of the navigation, and so of their keys.
std::vector<ListedPage> listedPages();

} // namespace cubewright
