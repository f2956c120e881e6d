#pragma once

class QPainter;

namespace cubewright {

struct CubeScene;

/// The picture that `CubeWindow` shows, without OpenGL and without the gloss. It leaves the background as it is.
void paintCube(QPainter& painter, const CubeScene& scene);

} // namespace cubewright
