#pragma once

#include "core/base/math.h"

#include <QJsonArray>
#include <QJsonObject>

/// Typed access to what only the editor needs, which the side file stores. A setting is a struct with a `key`, a
/// `fields(field)` that names each member, and defaults. See OctreeSettings.
namespace psy {

namespace detail {

template <class T>
QJsonValue settingToJson(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<int>(value);
    } else if constexpr (requires { T::RowsAtCompileTime; }) {
        QJsonArray array;
        for (const float component : value) {
            array.append(component);
        }
        return array;
    } else {
        return value;
    }
}

/// A value of the wrong type leaves the default. Ranges are for the user of the setting to check.
template <class T>
void settingFromJson(const QJsonValue& json, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        value = json.toBool(value);
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        value = static_cast<T>(json.toInt(static_cast<int>(value)));
    } else if constexpr (std::is_same_v<T, float>) {
        value = static_cast<float>(std::clamp(json.toDouble(value), -1e30, 1e30));
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.toString(value);
    } else {
        for (int index = 0; index < T::RowsAtCompileTime; ++index) {
            settingFromJson(json[index], value[index]);
        }
    }
}

} // namespace detail

template <class Setting>
bool hasSetting(const QJsonObject& settings) {
    return settings.contains(QLatin1StringView(Setting::key));
}

/// The defaults where nothing is stored.
template <class Setting>
Setting readSetting(const QJsonObject& settings) {
    Setting setting;
    const QJsonValue stored = settings.value(QLatin1StringView(Setting::key));
    if (stored.isObject()) {
        setting.fields(
            [&](const char* name, auto& value) { detail::settingFromJson(stored[QLatin1StringView(name)], value); });
    }
    return setting;
}

template <class Setting>
void writeSetting(QJsonObject& settings, Setting setting) {
    QJsonObject stored;
    setting.fields(
        [&](const char* name, auto& value) { stored.insert(QLatin1StringView(name), detail::settingToJson(value)); });
    settings.insert(QLatin1StringView(Setting::key), stored);
}

template <class Setting>
void removeSetting(QJsonObject& settings) {
    settings.remove(QLatin1StringView(Setting::key));
}

} // namespace psy
