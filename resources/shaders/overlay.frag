uniform float opacity;
uniform vec4 backColour; // Not used if its alpha is 0.

in Paint {
    vec4 colour;
#ifdef SHADED
    vec3 seen;
#endif
} paint;
out vec4 result;

void main() {
    result = backColour.a > 0.0 && !gl_FrontFacing ? backColour : paint.colour;
#ifdef SHADED
    vec3 normal = normalize(cross(dFdx(paint.seen), dFdy(paint.seen)));
    result.rgb *= 0.45 + 0.35 * max(dot(normal, vec3(-0.35, 0.72, 0.6)), 0.0) + 0.25 * abs(normal.z);
#endif
#ifdef ROUND
    float radius = 2.0 * length(gl_PointCoord - 0.5);
    result = radius > 1.0 ? vec4(0.0) : radius > 0.7 ? vec4(result.rgb * 0.3, result.a) : result;
#endif
    result.a *= opacity;
}
