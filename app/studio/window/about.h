#pragma once

class QWidget;

namespace cubewright {

void showAbout(QWidget* window);

} // namespace cubewright
