uniform sampler2D mask; // Red is selected and green is hovered.
uniform ivec3 originAndWidth;
uniform vec4 selectionColour, hoverColour;

out vec4 result;

vec2 maskAt(int right, int up) {
    ivec2 pixel = ivec2(gl_FragCoord.xy) - originAndWidth.xy + ivec2(right, up) * originAndWidth.z;
    return texelFetch(mask, clamp(pixel, ivec2(0), textureSize(mask, 0) - 1), 0).rg;
}

void main() {
    vec2 edge = max(max(maskAt(-1, 0), maskAt(1, 0)), max(maskAt(0, -1), maskAt(0, 1))) - maskAt(0, 0);
    if (max(edge.r, edge.g) < 0.5) {
        discard;
    }
    result = edge.r > 0.5 ? selectionColour : hoverColour;
}
