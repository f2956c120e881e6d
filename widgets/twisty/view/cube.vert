#version 150 core

in vec3 vertexPosition;
in vec3 vertexNormal;
in vec4 vertexColor;

out vec3 position;
out vec3 normal;
out vec3 fromMiddle;
out vec4 paint;

uniform mat4 modelView;
uniform mat4 modelViewProjection;
uniform mat4 twist;
uniform vec3 twistAxis;
uniform vec3 twistLayers;

void main() {
    bool isGround = vertexPosition.y < -2.0;
    int layer = clamp(int(round(dot(vertexPosition, twistAxis))) + 1, 0, 2);
    mat4 turned = !isGround && twistLayers[layer] > 0.5 ? twist : mat4(1.0);
    vec4 place = turned * vec4(vertexPosition, 1.0);
    mat3 intoView = mat3(modelView) * mat3(turned);
    position = (modelView * place).xyz;
    normal = intoView * vertexNormal;
    fromMiddle = intoView * (vertexPosition - round(vertexPosition));
    paint = vertexColor;
    gl_Position = modelViewProjection * place;
}
