layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

uniform mat4 clip;
uniform mat3 viewTurn;
uniform vec4 clipPlane;
uniform vec2 depthBias;
uniform vec4 rootCell; // Its corner and its edge.
uniform float fill;
uniform bool lightensDark; // With no surface behind it, a dark line would be lost in the backdrop.
#ifdef SECTION
uniform vec4 section[6];
out float gl_ClipDistance[7];
#endif

out Paint {
    vec4 colour;
#ifdef SHADED
    vec3 seen;
#endif
#ifdef OUTLINED
    vec2 corner;
#endif
#ifdef TILED
    vec3 inCells;
    flat vec3 tile;
    flat vec3 side;
#endif
} paint;

void main() {
    gl_Position = clip * vec4(position, 1.0);
    gl_Position.z += dot(depthBias, gl_Position.zw);
#ifdef SECTION
    for (int side = 0; side < 6; ++side) {
        gl_ClipDistance[side] = dot(section[side], vec4(position, 1.0));
    }
    gl_ClipDistance[6] = dot(clipPlane, vec4(position, 1.0));
#else
    gl_ClipDistance[0] = dot(clipPlane, vec4(position, 1.0));
#endif
    paint.colour = lightensDark && all(lessThan(colour.rgb, vec3(0.2))) ? vec4(1.0 - colour.rgb, colour.a) : colour;
#ifdef SHADED
    paint.seen = viewTurn * position;
#endif
#ifdef OUTLINED
    paint.corner = vec2(gl_VertexID % 3 == 0, gl_VertexID % 3 == 1);
#endif
#ifdef TILED
    paint.inCells = (position - rootCell.xyz) / rootCell.w * exp2(round(colour.a * 255.0));
    bool isLight = fill > 0.0 && dot(colour.rgb, vec3(0.3, 0.59, 0.11)) > 0.57;
    paint.tile = colour.rgb;
    paint.side = mix(colour.rgb, isLight ? vec3(0.0, 0.1, 0.15) : vec3(1.0), 0.7);
#endif
}
