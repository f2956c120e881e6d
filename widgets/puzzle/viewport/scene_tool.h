#pragma once

class QWheelEvent;

namespace cubewright {

struct Ray;

/// Is asked before a view takes a drag or the wheel for its camera.
class SceneTool {
public:
    virtual ~SceneTool() = default;

    /// A drag with the left button has begun here. If the tool takes it, the view goes on to signal where the pointer
    /// is, and the release is a click.
    virtual bool takesDrag(const Ray& start) = 0;
    virtual bool takesWheel(const QWheelEvent& event) = 0;
};

} // namespace cubewright
