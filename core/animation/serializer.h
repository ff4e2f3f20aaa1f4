#pragma once

#include "core/animation/records.h"
#include "core/plb/serializer.h"

/// Each reader throws an Error with the offset and record, and each writer gives back the bytes that were read.
namespace psy {

/// Larger JAN, PBA, EVE and APF files are refused.
inline constexpr qint64 maxAnimationBytes = qint64{256} << 20;

Jan readJan(QByteArrayView bytes);
Pba readPba(QByteArrayView bytes);
Eve readEve(QByteArrayView bytes);
Apf readApf(QByteArrayView bytes);

QByteArray writeJan(const Jan& jan);
QByteArray writePba(const Pba& pba);
QByteArray writeEve(const Eve& eve);
QByteArray writeApf(const Apf& apf);

/// What rules out most skeletons for a JAN.
struct JanStart {
    /// Enough of a file for any name that the game keeps.
    static constexpr qsizetype bytesNeeded = 512;

    JanHeader header;
    plb::String rootName;
};
JanStart readJanStart(QByteArrayView bytes);

enum class AnimationFormat { Jan, Pba, Eve, Apf };
/// By the file's extension.
std::optional<AnimationFormat> animationFormatOf(const QString& path);
/// Read and written again.
QByteArray rewriteAnimation(AnimationFormat format, QByteArrayView bytes);
plb::Inspection inspectAnimation(AnimationFormat format, QByteArrayView bytes);

} // namespace psy
