#pragma once

#include "base/stage/mesh.h"
#include "twisty/view/arrow.h"

namespace cubewright {

/// The 26 small cubes, with rounded edges. In place of colours it has what gloss.frag needs to draw the stickers.
Mesh cubiesMesh();
Mesh shadowMesh(const QColor& ground);
Mesh ribbonMesh(const std::vector<Ribbon>& ribbons);

} // namespace cubewright
