#pragma once

// windows.h, without the macros that take names of ours.
#include <QtGlobal>

#ifdef Q_OS_WIN
#include <windows.h>
#undef near
#undef far
#endif
