#pragma once

#include "core/exchange/gltf/gltf_file.h"
#include "core/exchange/model/model.h"
#include "core/level/report.h"

namespace psy::gltf {

/// The triangles of one entry of "meshes".
std::vector<ModelPart> readPrimitives(const File& file, const QJsonObject& mesh, float unitsPerFileMetre,
                                      Report& report);

/// The texture reference that gives a material its colour, or undefined.
QJsonValue colourTextureOf(const QJsonObject& material);

/// Each of the first numbers of a JSON list, where it has them.
template <class Value>
Value numbersOr(const QJsonValue& list, Value value) {
    const QJsonArray numbers = list.toArray();
    for (int index = 0; index < Value::SizeAtCompileTime && index < numbers.size(); ++index) {
        value.data()[index] = checkedNumber(numbers[index]);
    }
    return value;
}

} // namespace psy::gltf
