uniform sampler2D image0, image1, image2, image3;
uniform vec3 fogColour;
uniform vec2 fogRamp;

in vec4 tint;
#if LAYER0
in vec2 uv0;
#endif
#if LAYER1
in vec2 uv1;
#endif
#if LAYER2
in vec2 uv2;
#endif
#if LIGHTMAP
in vec2 uv3;
#endif
out vec4 result;

vec4 laidOver(vec4 under, vec4 over) {
    return vec4(mix(under.rgb, over.rgb, over.a), under.a);
}

// 0 and 1 in turn, and a half where the squares are too small to see.
float chequer(vec2 place) {
    vec2 pixel = fwidth(place);
    return mix(mod(floor(place.x) + floor(place.y), 2.0), 0.5, smoothstep(0.3, 0.8, max(pixel.x, pixel.y)));
}

void main() {
    vec4 colour = vec4(1.0);
#if LAYER0
    colour = texture(image0, uv0);
#endif
#if LAYER1
    colour = laidOver(colour, texture(image1, uv1));
#endif
#if LAYER2
    colour = laidOver(colour, texture(image2, uv2));
#endif
#if CUT_OUT
    if (colour.a < 0.5) {
        discard;
    }
#endif
#if UNTEXTURED
    colour.rgb = vec3(1.0);
#endif
#if TEXELS
    vec2 texel = uv3 * vec2(textureSize(image3, 0));
    colour.rgb = mix(vec3(0.62, 0.86, 1.1), vec3(1.3, 1.1, 0.7), chequer(texel / 8.0)) * (0.75 + 0.4 * chequer(texel));
#elif LIGHTMAP
    colour.rgb *= LIGHTMAP_FACTOR * texture(image3, uv3).rgb;
#endif
    result = colour * tint;
#if FOG
    result.rgb = mix(min(result.rgb, 1.0), fogColour, clamp(fogRamp.x / gl_FragCoord.w + fogRamp.y, 0.0, 1.0));
#endif
#if !BLENDED
    result.a = 1.0;
#endif
}
