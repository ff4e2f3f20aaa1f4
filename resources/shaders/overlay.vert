layout(location = 0) in vec3 position;
layout(location = 1) in vec4 colour;

uniform mat4 clip;
uniform mat3 viewTurn;
uniform vec4 clipPlane;
uniform vec2 depthBias;

out Paint {
    vec4 colour;
#ifdef SHADED
    vec3 seen;
#endif
#ifdef OUTLINED
    vec2 corner;
#endif
} paint;

void main() {
    gl_Position = clip * vec4(position, 1.0);
    gl_Position.z += dot(depthBias, gl_Position.zw);
    gl_ClipDistance[0] = dot(clipPlane, vec4(position, 1.0));
    paint.colour = colour;
#ifdef SHADED
    paint.seen = viewTurn * position;
#endif
#ifdef OUTLINED
    paint.corner = vec2(gl_VertexID % 3 == 0, gl_VertexID % 3 == 1);
#endif
}
