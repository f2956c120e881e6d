#version 150 core

in vec3 position;
in vec3 normal;
in vec3 fromMiddle;
// x and y: the place on the face, from -1.5 to 1.5. z: the facelet, or -1 inside the cube.
in vec4 paint;
out vec4 colour;

// The colour, and which of the six letters it shows, or -1.
uniform vec4 stickers[54];
// Black on a clear ground, side by side.
uniform sampler2D letters;
uniform vec3 plastic;

// Negative inside. stickers.cpp has the same figures.
float distanceToOutline(vec2 cell, vec2 local) {
    vec2 junction = abs(cell + 0.5 * sign(local));
    bool isRound = max(junction.x, junction.y) < 1.0 && abs(cell.x) + abs(cell.y) < 1.5;
    float radius = isRound ? 0.26 : 0.09;
    vec2 beyond = abs(local) - (0.428 - radius);
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float lamp(vec3 mirrored, vec3 direction, float rim, float core) {
    return smoothstep(rim, core, dot(mirrored, normalize(direction)));
}

void main() {
    vec2 cell = round(paint.xy);
    vec2 local = paint.xy - cell;
    int facelet = int(round(paint.z));
    vec4 sticker = stickers[max(facelet, 0)];

    float outline = distanceToOutline(cell, local);
    float pixel = 0.7 * length(fwidth(paint.xy));
    float cover = facelet < 0 ? 0.0 : clamp(0.5 - outline / pixel, 0.0, 1.0);
    float letter = texture(letters, vec2((sticker.a + local.x + 0.5) / 6.0, local.y + 0.5)).a;
    vec3 ink = dot(sticker.rgb, vec3(0.3, 0.59, 0.11)) > 0.55 ? plastic : vec3(1.0);
    vec3 surface = mix(plastic, mix(sticker.rgb, ink, sticker.a < 0.0 ? 0.0 : letter), cover);

    // Stickers are a little domed, and more so at the rim, which makes the lamps glide over them.
    vec3 level = normalize(normal);
    vec3 outward = fromMiddle - level * dot(fromMiddle, level);
    vec3 facing = normalize(level + outward * cover * (0.2 + 1.1 * smoothstep(-0.05, 0.01, outline)));
    vec3 toEye = normalize(-position);
    vec3 mirrored = reflect(-toEye, facing);

    // Little shade, as a dark yellow would pass for another colour.
    float light = 0.84 + 0.19 * dot(facing, normalize(vec3(-0.2, 0.7, 0.68)));
    float gloss = 0.30 * lamp(mirrored, vec3(-0.95, -0.25, 0.1), 0.89, 1.0)
                + 0.26 * lamp(mirrored, vec3(-0.3, 0.7, -0.65), 0.92, 1.0)
                + 0.22 * lamp(mirrored, vec3(0.75, 0.15, -0.65), 0.93, 1.0)
                + 0.42 * lamp(mirrored, vec3(-0.3, 0.65, 0.7), 0.86, 0.99);
    gloss += 0.10 * pow(1.0 - max(dot(facing, toEye), 0.0), 4.0);
    colour = vec4(mix(surface * light, vec3(1.0), gloss * mix(0.5, 1.0, cover)), 1.0);
}
