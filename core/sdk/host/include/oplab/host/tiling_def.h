// The macros that define tiling data. Each field records itself when the object is made, and the kernel's
// plain structure is generated from those records.
#pragma once

#include "registry.h"

#include <type_traits>

#pragma GCC visibility push(default)

namespace optiling {

class TilingDef
{
public:
    struct Field
    {
        const char *name;
        /// A C++ type name; null for a nested structure.
        const char *type;
        /// From the start of the TilingDef, so that a copy of the object stays right.
        std::ptrdiff_t offset;
        std::size_t elementBytes;
        /// 0 for a field that is not an array.
        std::size_t arrayLength;
    };

    explicit TilingDef(const char *className) : m_className(className) {}

    std::size_t GetDataSize() const;
    void SaveToBuffer(void *buffer, std::size_t capacity) const;

    /// From a plain structure with the same fields, all of one size.
    void loadFrom(const void *plain);

    const char *className() const { return m_className; }
    const std::vector<Field> &fields() const { return m_fields; }
    const std::uint8_t *addressOf(const Field &field) const
    {
        return reinterpret_cast<const std::uint8_t *>(this) + field.offset;
    }

protected:
    template <typename T>
    bool recordField(const char *name, const T *value, std::size_t arrayLength)
    {
        const std::ptrdiff_t offset = reinterpret_cast<const char *>(value) - reinterpret_cast<const char *>(this);
        m_fields.push_back({name, typeName<T>(), offset, sizeof(T), arrayLength});
        return true;
    }

private:
    template <typename T>
    static const char *typeName()
    {
        if constexpr (std::is_same_v<T, TilingDef>) {
            return nullptr;
        } else if constexpr (std::is_enum_v<T>) {
            return typeName<std::underlying_type_t<T>>();
        } else if constexpr (std::is_same_v<T, bool>) {
            return "bool";
        } else if constexpr (std::is_floating_point_v<T>) {
            return sizeof(T) == sizeof(float) ? "float" : "double";
        } else {
            static_assert(std::is_integral_v<T>, "a tiling field is an integer or a floating-point number");
            constexpr const char *names[] = {"uint8_t", "uint16_t", "uint32_t", "uint64_t"};
            return names[__builtin_ctz(sizeof(T))] + (std::is_signed_v<T> ? 1 : 0);
        }
    }

    std::vector<std::uint8_t> packed() const;

    const char *m_className;
    std::vector<Field> m_fields;
};

} // namespace optiling

#pragma GCC visibility pop

// clang-format off
#define BEGIN_TILING_DATA_DEF(Name) \
    class Name : public ::optiling::TilingDef \
    { \
    public: \
        Name() : ::optiling::TilingDef(#Name) {}

#define TILING_DATA_FIELD_DEF(Type, name) \
    public: \
        void set_##name(Type value) { name##_ = value; } \
        Type get_##name() const { return name##_; } \
    private: \
        Type name##_ = {}; \
        bool name##Recorded_ = recordField(#name, &name##_, 0);

#define TILING_DATA_FIELD_DEF_ARR(Type, length, name) \
    public: \
        void set_##name(const Type *values) { std::memmove(name##_, values, sizeof(name##_)); } \
        Type *get_##name() { return name##_; } \
    private: \
        Type name##_[length] = {}; \
        bool name##Recorded_ = recordField(#name, name##_, length);

#define TILING_DATA_FIELD_DEF_STRUCT(Type, name) \
    public: \
        Type name; \
    private: \
        bool name##Recorded_ = recordField<::optiling::TilingDef>(#name, &name, 0);

#define END_TILING_DATA_DEF };
// clang-format on

#define REGISTER_TILING_DATA_CLASS(Op, Class) \
    [[maybe_unused]] static const bool OPLAB_UNIQUE_NAME = ::oplab::host::registerTilingClass(#Op, new Class);
