#include "core/lighting/bake_settings.h"

#include "core/level/component_type.h"

namespace psy {

/// What was saved before there were lightmaps names no kind, and keeps its vertex light.
template <>
ComponentType::Value ComponentTypeOf<Lighting>::read(const QJsonValue& json, const QString& folder) const {
    Lighting lighting{.kind = Lighting::Kind::Vertex};
    fields::fromJson(json, lighting, folder);
    return std::make_shared<const Lighting>(std::move(lighting));
}

PSY_COMPONENT(Lighting);
PSY_COMPONENT(LampSettings);
PSY_COMPONENT(MeshLighting);

} // namespace psy
