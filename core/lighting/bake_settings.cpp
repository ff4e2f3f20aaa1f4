#include "core/lighting/bake_settings.h"

#include "core/level/component_type.h"

namespace psy {

/// A new level has other defaults than one that was saved before there were lightmaps.
template <>
ComponentType::Value ComponentTypeOf<Lighting>::read(const QJsonValue& json, const QString& folder) const {
    Lighting lighting = Lighting::ofFirstVersion();
    fields::fromJson(json, lighting, folder);
    return std::make_shared<const Lighting>(std::move(lighting));
}

PSY_COMPONENT(Lighting);
PSY_COMPONENT(LampSettings);
PSY_COMPONENT(MeshLighting);

} // namespace psy
