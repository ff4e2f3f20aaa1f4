// Core OpenGL has no wide lines, so each becomes a quad.
layout(lines) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec2 halfWidth;

in Paint { vec4 colour; } ends[];
out Paint { vec4 colour; } paint;

#define PASS_ON(side) gl_ClipDistance[side] = corner < 2 ? gl_in[0].gl_ClipDistance[side] : gl_in[1].gl_ClipDistance[side]

void main() {
    vec4 from = gl_in[0].gl_Position;
    vec4 to = gl_in[1].gl_Position;
    float fromInside = from.w - from.z;
    float toInside = to.w - to.z;
    if (fromInside < 0.0 && toInside < 0.0) {
        return;
    }
    vec4 onNearPlane = mix(from, to, fromInside / (fromInside - toInside));
    from = fromInside < 0.0 ? onNearPlane : from;
    to = toInside < 0.0 ? onNearPlane : to;
    vec2 along = normalize((to.xy / to.w - from.xy / from.w) / halfWidth);
    vec4 across = vec4(vec2(-along.y, along.x) * halfWidth, 0.0, 0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec4 end = corner < 2 ? from : to;
        gl_Position = end + across * end.w * (corner % 2 == 0 ? 1.0 : -1.0);
        PASS_ON(0);
#ifdef SECTION
        PASS_ON(1); PASS_ON(2); PASS_ON(3); PASS_ON(4); PASS_ON(5); PASS_ON(6);
#endif
        paint.colour = corner < 2 ? ends[0].colour : ends[1].colour;
        EmitVertex();
    }
}
