#pragma once

#include "core/base/error.h"
#include "core/base/fields.h"
#include "core/base/shared.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

/// What can be done with any member that core/base/fields.h allows, by walking through it.
namespace psy::fields {

template <class Visit>
struct Visitor {
    template <class T>
    void operator()(const char* name, T& member, const FieldHint& hint = {}) const {
        visit(QLatin1StringView(name), member, hint);
    }
    Visit visit;
};

/// Calls `visit(name, member, hint)`, which must not change the members of a const struct.
template <class T, class Visit>
void forEach(T& value, Visit visit) {
    const_cast<std::remove_const_t<T>&>(value).fields(Visitor<Visit>{visit});
}

/// Takes any member, and does nothing.
struct AnyMember {
    void operator()(QLatin1StringView /*name*/, const auto& /*member*/, const FieldHint& /*hint*/) const {}
};

template <class T>
concept Stored = requires(const T& value) { value.toJson(); };
template <class T>
concept Struct = !Stored<T> && requires(T& value) { value.fields(Visitor<AnyMember>()); };
template <class T>
concept Vector = requires { T::RowsAtCompileTime; };
template <class T>
concept Text = std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>;
template <class T>
concept List = !Stored<T> && !Text<T> && requires(T& value) { value.emplace_back(); };
template <class T>
concept Pointer = requires(T& value) { value.identity(); };

template <class T>
concept Optional = requires(T& value) { value.has_value(); };

inline void expect(bool isRight) {
    if (!isRight) {
        throw Error(Tr::tr("A value is of the wrong type."));
    }
}

template <class T>
QJsonValue toJson(const T& value, const QString& folder) {
    if constexpr (Stored<T>) {
        return value.toJson();
    } else if constexpr (Pointer<T>) {
        return toJson(*value, folder);
    } else if constexpr (Optional<T>) {
        return value ? toJson(*value, folder) : QJsonValue();
    } else if constexpr (Vector<T> || List<T>) {
        QJsonArray array;
        for (const auto& item : value) {
            array.append(toJson(item, folder));
        }
        return array;
    } else if constexpr (std::is_same_v<T, NodeRef>) {
        return qint64{value.id};
    } else if constexpr (std::is_same_v<T, FileRef>) {
        return folder.isEmpty() || value.path.isEmpty() ? value.path : QDir(folder).relativeFilePath(value.path);
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        return QLatin1StringView(value.toBase64());
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString> || std::is_floating_point_v<T>) {
        return value;
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else {
        QJsonObject object;
        forEach(value, [&](QLatin1StringView name, const auto& member, const FieldHint&) {
            object.insert(name, toJson(member, folder));
        });
        return object;
    }
}

/// Leaves `value` as it is where the JSON has nothing. Ranges are for the user of the value to check.
template <class T>
void fromJson(const QJsonValue& json, T& value, const QString& folder) {
    if (json.isUndefined() || json.isNull()) {
        return;
    }
    if constexpr (Stored<T>) {
        value = T::fromJson(json);
    } else if constexpr (Pointer<T>) {
        fromJson(json, value.edit(), folder);
    } else if constexpr (Optional<T>) {
        fromJson(json, value.emplace(), folder);
    } else if constexpr (Vector<T>) {
        expect(json.isArray());
        for (int index = 0; index < T::RowsAtCompileTime; ++index) {
            fromJson(json[index], value[index], folder);
        }
    } else if constexpr (List<T>) {
        expect(json.isArray());
        value.clear();
        for (const auto& item : json.toArray()) {
            fromJson(item, value.emplace_back(), folder);
        }
    } else if constexpr (std::is_same_v<T, NodeRef>) {
        fromJson(json, value.id, folder);
    } else if constexpr (std::is_same_v<T, FileRef>) {
        fromJson(json, value.path, folder);
        if (!folder.isEmpty() && !value.path.isEmpty()) {
            value.path = QDir::cleanPath(QDir(folder).absoluteFilePath(value.path.replace('\\', '/')));
        }
    } else if constexpr (std::is_same_v<T, QByteArray>) {
        expect(json.isString());
        value = QByteArray::fromBase64(json.toString().toLatin1());
    } else if constexpr (std::is_same_v<T, QString>) {
        expect(json.isString());
        value = json.toString();
    } else if constexpr (std::is_same_v<T, bool>) {
        expect(json.isBool());
        value = json.toBool();
    } else if constexpr (std::is_floating_point_v<T>) {
        expect(json.isDouble());
        value = static_cast<T>(std::clamp(json.toDouble(), -1e30, 1e30));
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
        expect(json.isDouble());
        value = static_cast<T>(json.toInteger());
    } else {
        expect(json.isObject());
        const QJsonObject object = json.toObject();
        forEach(value, [&](QLatin1StringView name, auto& member, const FieldHint&) {
            fromJson(object.value(name), member, folder);
        });
    }
}

/// The memory that a value holds outside itself, without what it shares with `other`.
template <class T>
std::size_t bytesNotIn(const T& value, const T& other) {
    std::size_t total = 0;
    if constexpr (Stored<T>) {
        total = value.bytesNotIn(other);
    } else if constexpr (Pointer<T>) {
        total = value == other ? 0 : sizeof *value + bytesNotIn(*value, *other);
    } else if constexpr (Optional<T>) {
        total = value ? bytesNotIn(*value, other.value_or(typename T::value_type())) : 0;
    } else if constexpr (Text<T>) {
        total = value.constData() == other.constData() ? 0 : value.size() * sizeof value[0];
    } else if constexpr (List<T>) {
        const typename T::value_type none{};
        for (decltype(value.size()) index = 0; index < value.size(); ++index) {
            total += sizeof none + bytesNotIn(value[index], index < other.size() ? other[index] : none);
        }
    } else if constexpr (Struct<T>) {
        std::vector<const void*> others;
        forEach(other, [&](QLatin1StringView, const auto& member, const FieldHint&) { others.push_back(&member); });
        auto next = others.begin();
        forEach(value, [&]<class Member>(QLatin1StringView, const Member& member, const FieldHint&) {
            total += bytesNotIn(member, *static_cast<const Member*>(*next++));
        });
    }
    return total;
}

/// Calls `visit` for each member, at any depth, that holds no others.
template <class T>
void forEachLeaf(T& value, const auto& visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (Pointer<Plain> && std::is_const_v<T>) {
        forEachLeaf(*value, visit);
    } else if constexpr (Pointer<Plain>) {
        forEachLeaf(value.edit(), visit);
    } else if constexpr (Optional<Plain>) {
        if (value) {
            forEachLeaf(*value, visit);
        }
    } else if constexpr (List<Plain>) {
        for (auto& item : value) {
            forEachLeaf(item, visit);
        }
    } else if constexpr (Struct<Plain>) {
        forEach(value, [&]<class Member>(QLatin1StringView, Member& member, const FieldHint&) {
            forEachLeaf<std::conditional_t<std::is_const_v<T>, const Member, Member>>(member, visit);
        });
    } else {
        visit(value);
    }
}

} // namespace psy::fields
