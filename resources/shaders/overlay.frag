uniform float opacity;
uniform vec4 backColour; // Not used if its alpha is 0.
uniform vec3 fogColour;
uniform vec2 fogRamp;
uniform float fill;
uniform float sideWidth;

in Paint {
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
out vec4 result;

void main() {
    result = backColour.a > 0.0 && !gl_FrontFacing ? backColour : paint.colour;
#ifdef SHADED
    vec3 normal = normalize(cross(dFdx(paint.seen), dFdy(paint.seen)));
    result.rgb *= 0.45 + 0.35 * max(dot(normal, vec3(-0.35, 0.72, 0.6)), 0.0) + 0.25 * abs(normal.z);
#endif
#ifdef OUTLINED
    vec3 weights = vec3(paint.corner, 1.0 - paint.corner.x - paint.corner.y);
    vec3 pixelsAcross = 1.0 / max(fwidth(weights), 1e-6);
    vec3 pixelsToEdge = weights * pixelsAcross;
    float onEdge = 1.0 - min(min(min(pixelsToEdge.x, pixelsToEdge.y), pixelsToEdge.z), 1.0);
    result.rgb *= 1.0 - 0.5 * onEdge * smoothstep(2.0, 12.0, min(min(pixelsAcross.x, pixelsAcross.y), pixelsAcross.z));
#endif
#ifdef STRIPED
    result.rgb *= mod(gl_FragCoord.x + gl_FragCoord.y, 10.0) < 3.0 ? 0.45 : 1.0;
#endif
#ifdef TILED
    // No line where the surface lies in a side, or where the lines would run together.
    vec3 cellsPerPixel = fwidth(paint.inCells) + 1e-7;
    vec3 pixelsToSide = (abs(paint.inCells - round(paint.inCells)) + 1e-5) / cellsPerPixel;
    vec3 onSides = min(0.5 + 0.5 * sideWidth - pixelsToSide, 2.0 - 4.0 * cellsPerPixel);
    float onSide = clamp(max(max(onSides.x, onSides.y), onSides.z), 0.0, 1.0);
    result = vec4(mix(paint.tile, paint.side, onSide), max(fill, onSide));
#endif
#ifdef ROUND
    float radius = 2.0 * length(gl_PointCoord - 0.5);
    result = radius > 1.0 ? vec4(0.0) : radius > 0.7 ? vec4(result.rgb * 0.3, result.a) : result;
#endif
#ifdef FOG
    result.rgb = mix(result.rgb, fogColour, clamp(fogRamp.x / gl_FragCoord.w + fogRamp.y, 0.0, 1.0));
#endif
    result.a *= opacity;
}
