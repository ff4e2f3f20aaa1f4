// The C library's functions that are not exact, and so differ in the last bit from one system to the next. Being
// defined in the program, these take their place for all code in it, libraries included, so that a level has the same
// bytes everywhere. Floats are worked out as doubles, which rounds them as the compiler rounds constants.
#include <sleef.h>

#define ONE_ARGUMENT(name, exact, quick)                                                                               \
    double name(double x) { return exact(x); }                                                                         \
    float name##f(float x) { return (float)quick(x); }
#define TWO_ARGUMENTS(name, exact, quick)                                                                              \
    double name(double x, double y) { return exact(x, y); }                                                            \
    float name##f(float x, float y) { return (float)quick(x, y); }

/// Good enough for a float, and several times as fast.
static double quickPower(double x, double y) {
    const int isOrdinary = x > 0 && x < 1e39 && y > -1e3 && y < 1e3;
    return isOrdinary ? Sleef_exp_u10(y * Sleef_log_u35(x)) : Sleef_pow_u10(x, y);
}

ONE_ARGUMENT(sin, Sleef_sin_u10, Sleef_sin_u35)
ONE_ARGUMENT(cos, Sleef_cos_u10, Sleef_cos_u35)
ONE_ARGUMENT(tan, Sleef_tan_u10, Sleef_tan_u35)
ONE_ARGUMENT(asin, Sleef_asin_u10, Sleef_asin_u35)
ONE_ARGUMENT(acos, Sleef_acos_u10, Sleef_acos_u35)
ONE_ARGUMENT(atan, Sleef_atan_u10, Sleef_atan_u35)
ONE_ARGUMENT(sinh, Sleef_sinh_u10, Sleef_sinh_u35)
ONE_ARGUMENT(cosh, Sleef_cosh_u10, Sleef_cosh_u35)
ONE_ARGUMENT(tanh, Sleef_tanh_u10, Sleef_tanh_u35)
ONE_ARGUMENT(exp, Sleef_exp_u10, Sleef_exp_u10)
ONE_ARGUMENT(exp2, Sleef_exp2_u10, Sleef_exp2_u10)
ONE_ARGUMENT(expm1, Sleef_expm1_u10, Sleef_expm1_u10)
ONE_ARGUMENT(log, Sleef_log_u10, Sleef_log_u35)
ONE_ARGUMENT(log2, Sleef_log2_u10, Sleef_log2_u10)
ONE_ARGUMENT(log10, Sleef_log10_u10, Sleef_log10_u10)
ONE_ARGUMENT(log1p, Sleef_log1p_u10, Sleef_log1p_u10)
ONE_ARGUMENT(cbrt, Sleef_cbrt_u10, Sleef_cbrt_u35)
TWO_ARGUMENTS(atan2, Sleef_atan2_u10, Sleef_atan2_u35)
TWO_ARGUMENTS(hypot, Sleef_hypot_u05, Sleef_hypot_u35)
TWO_ARGUMENTS(pow, Sleef_pow_u10, quickPower)

// Compilers merge a sine and a cosine into these where they can, which must change nothing.
void sincos(double x, double* sine, double* cosine) {
    *sine = Sleef_sin_u10(x);
    *cosine = Sleef_cos_u10(x);
}

void sincosf(float x, float* sine, float* cosine) {
    *sine = (float)Sleef_sin_u35(x);
    *cosine = (float)Sleef_cos_u35(x);
}
