#pragma once

namespace cubewright {

/// Call it before the application object is made. Qt 3D's default renderer crashes without OpenGL, and is slower.
void chooseRenderer();
/// Whether a context of version 3.3 can be made. Without one, no Qt 3D window may be.
bool hasOpenGl();

} // namespace cubewright
