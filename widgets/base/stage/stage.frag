#version 150 core

in vec3 normal;
in vec4 paint;
out vec4 colour;

// Lamps go round with the camera, so that every side can be seen lit. `place` is to its right, above it and behind it.
float lamp(vec3 place, float intensity) {
    return intensity * max(dot(normalize(normal), normalize(place)), 0.0);
}

void main() {
    // A top face gets about its true colour, and the two sides that show differ from it and from each other.
    float light = 0.02 + lamp(vec3(-0.1, 0.95, 0.3), 1.06) + lamp(vec3(-0.65, -0.65, 0.4), 0.96) +
                  lamp(vec3(0.93, -0.25, 0.25), 0.72);
    colour = vec4(paint.rgb * light, paint.a);
}
