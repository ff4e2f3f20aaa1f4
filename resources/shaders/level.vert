layout(location = 0) in vec3 storedPosition;
layout(location = 1) in int packedNormal;
layout(location = 2) in vec4 vertexColour;
layout(location = 3) in vec2 storedUv[4];
#if SKIN
layout(location = 7) in uvec2 boneSlots;
layout(location = 8) in float secondBoneShare;

layout(std140) uniform Bones {
    mat3x4 bones[256]; // Each is the rows of an affine matrix.
};
#endif

uniform mat4 clip;
uniform mat3 normalTurn;
uniform vec4 materialColour;
uniform vec3 uvTransform; // Scroll, and the scale of the stored values.
uniform vec2 depthBias;
uniform int lightmapSet;
#if SECTION
uniform vec4 section[6];
out float gl_ClipDistance[6];
#endif

out vec4 tint;
#if LAYER0
out vec2 uv0;
#endif
#if LAYER1
out vec2 uv1;
#endif
#if LAYER2
out vec2 uv2;
#endif
#if LIGHTMAP
out vec2 uv3;
#endif

void main() {
#if SKIN
    mat3x4 skin = bones[boneSlots.x] * (1.0 - secondBoneShare) + bones[boneSlots.y] * secondBoneShare;
    vec3 position = vec4(storedPosition, 1.0) * skin;
#else
    vec3 position = storedPosition;
#endif
    gl_Position = clip * vec4(position, 1.0);
    gl_Position.z += dot(depthBias, gl_Position.zw);
#if SECTION
    for (int side = 0; side < 6; ++side) {
        gl_ClipDistance[side] = dot(section[side], vec4(position, 1.0));
    }
#endif
    tint = materialColour;
#if SHADE || SHOW_NORMALS || EDGE_FADE || CENTRE_FADE
    vec3 stored = vec3(packedNormal << 21 >> 21, packedNormal << 10 >> 21, (packedNormal >> 22) * 2);
#if SKIN
    stored = vec4(stored, 0.0) * skin;
#endif
    vec3 normal = normalize(normalTurn * (stored + vec3(0.0, 1e-3, 0.0)));
#endif
#if SHADE
    tint.rgb *= 0.4 + 0.42 * max(dot(normal, vec3(-0.35, 0.72, 0.6)), 0.0) + 0.22 * abs(normal.z);
#endif
#if SHOW_NORMALS
    tint.rgb = normal * 0.5 + 0.5;
#endif
#if EDGE_FADE
    tint.a *= abs(normal.z);
#elif CENTRE_FADE
    tint.a *= 1.0 - abs(normal.z);
#endif
#if VERTEX_COLOUR
    tint.rgb *= vertexColour.rgb * (255.0 / 127.0);
#endif
#if VERTEX_ALPHA
    tint.a *= vertexColour.a;
#endif
#if LAYER0
    uv0 = storedUv[0] * uvTransform.z + uvTransform.xy;
#endif
#if LAYER1
    uv1 = storedUv[1] * uvTransform.z;
#endif
#if LAYER2
    uv2 = storedUv[2] * uvTransform.z;
#endif
#if LIGHTMAP
    uv3 = (lightmapSet == 0 ? storedUv[0] : lightmapSet == 1 ? storedUv[1] : lightmapSet == 2 ? storedUv[2] : storedUv[3]) * uvTransform.z;
#endif
}
