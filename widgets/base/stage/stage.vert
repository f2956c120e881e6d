#version 150 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;

out vec3 normal;
out vec4 paint;

uniform mat4 modelView;
uniform mat4 modelViewProjection;

void main() {
    normal = mat3(modelView) * vertexNormal;
    paint = vertexColor;
    gl_Position = modelViewProjection * vec4(vertexPosition, 1.0);
}
