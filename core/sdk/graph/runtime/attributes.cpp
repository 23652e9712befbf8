#include <oplab/graph/op_desc.h>

#include <limits>

namespace oplab::graph {

bool AttributeMap::HasAttr(const std::string &name) const
{
    return m_attributes.count(name) > 0;
}

ge::graphStatus AttributeMap::DelAttr(const std::string &name)
{
    return m_attributes.erase(name) > 0 ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

ge::graphStatus AttributeMap::GetAttr(const std::string &name, ge::GeAttrValue &value) const
{
    if (!HasAttr(name))
        return ge::GRAPH_FAILED;
    value = m_attributes.at(name);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus AttributeMap::SetAttr(const std::string &name, const ge::GeAttrValue &value)
{
    m_attributes[name] = value;
    return ge::GRAPH_SUCCESS;
}

} // namespace oplab::graph

namespace ge {
namespace {

using oplab::graph::AttributeMap;

/// How a type that users pass is stored: `in` gives the stored form, and `out` takes it back if it fits.
template <typename T>
struct Form
{
    using Stored = T;
    static const T &in(const T &value) { return value; }
    static bool out(const T &stored, T &value)
    {
        value = stored;
        return true;
    }
};

/// Only the upper limit is checked, so -1 reads as the largest unsigned value.
template <typename T>
struct IntegerForm
{
    using Stored = std::int64_t;
    static Stored in(T value) { return static_cast<Stored>(value); }
    static bool out(Stored stored, T &value)
    {
        if (stored > 0 && static_cast<std::uint64_t>(stored) > std::uint64_t{std::numeric_limits<T>::max()})
            return false;
        value = static_cast<T>(stored);
        return true;
    }
};

template <typename T>
struct ListForm
{
    using Stored = std::vector<typename Form<T>::Stored>;
    static Stored in(const std::vector<T> &values)
    {
        Stored stored;
        for (const T &value : values)
            stored.push_back(Form<T>::in(value));
        return stored;
    }
    static bool out(const Stored &stored, std::vector<T> &values)
    {
        values.clear();
        for (const auto &each : stored) {
            if (!Form<T>::out(each, values.emplace_back()))
                return false;
        }
        return true;
    }
};

template <>
struct Form<AscendString>
{
    using Stored = std::string;
    static Stored in(const AscendString &value) { return value.GetString(); }
    static bool out(const Stored &stored, AscendString &value)
    {
        value = stored.c_str();
        return true;
    }
};

template <>
struct Form<Tensor>
{
    using Stored = GeTensorPtr;
    static Stored in(const Tensor &value) { return std::make_shared<GeTensor>(TensorAdapter::AsGeTensor(value)); }
    static bool out(const Stored &stored, Tensor &value)
    {
        value = TensorAdapter::AsTensor(*stored);
        return true;
    }
};

// clang-format off
template <> struct Form<std::int32_t> : IntegerForm<std::int32_t> {};
template <> struct Form<std::uint32_t> : IntegerForm<std::uint32_t> {};
template <> struct Form<std::uint64_t> : IntegerForm<std::uint64_t> {};
template <> struct Form<std::vector<std::int32_t>> : ListForm<std::int32_t> {};
template <> struct Form<std::vector<std::uint32_t>> : ListForm<std::uint32_t> {};
template <> struct Form<std::vector<AscendString>> : ListForm<AscendString> {};
template <> struct Form<std::vector<Tensor>> : ListForm<Tensor> {};
// clang-format on

template <typename T>
bool write(AttributeMap *map, const std::string &name, const T &value)
{
    if (map != nullptr)
        map->SetAttr(name, GeAttrValue::CreateFrom<typename Form<T>::Stored>(Form<T>::in(value)));
    return map != nullptr;
}

template <typename T>
bool read(const AttributeMap *map, const std::string &name, T &value)
{
    GeAttrValue found;
    if (map != nullptr)
        map->GetAttr(name, found);
    const auto *stored = found.Get<typename Form<T>::Stored>();
    return stored != nullptr && Form<T>::out(*stored, value);
}

} // namespace

#define OPLAB_DEFINE_GETTER(Kind, Type) \
    bool AttrUtils::Get##Kind(ConstAttrHolderAdapter owner, const std::string &name, Type &value) \
    { \
        return read(owner.map, name, value); \
    }
#define OPLAB_DEFINE_UTILITIES(Kind, Type) \
    OPLAB_DEFINE_GETTER(Kind, Type) \
    bool AttrUtils::Set##Kind(AttrHolderAdapter owner, const std::string &name, const Type &value) \
    { \
        return write(owner.map, name, value); \
    }
#define OPLAB_DEFINE_METHODS(Kind, Type) \
    Operator &Operator::SetAttr(const Name &name, const Type &value) \
    { \
        write(m_desc.get(), name, value); \
        return *this; \
    } \
    graphStatus Operator::GetAttr(const Name &name, Type &value) const \
    { \
        return read(m_desc.get(), name, value) ? GRAPH_SUCCESS : GRAPH_FAILED; \
    }

OPLAB_ATTRIBUTE_KINDS(OPLAB_DEFINE_UTILITIES)
OPLAB_DEFINE_UTILITIES(ListInt, std::vector<std::int32_t>)
OPLAB_DEFINE_UTILITIES(ListInt, std::vector<std::uint32_t>)
OPLAB_DEFINE_GETTER(Int, std::int32_t)
OPLAB_DEFINE_GETTER(Int, std::uint32_t)
OPLAB_DEFINE_GETTER(Int, std::uint64_t)

OPLAB_ATTRIBUTE_KINDS(OPLAB_DEFINE_METHODS)
OPLAB_DEFINE_METHODS(, std::int32_t)
OPLAB_DEFINE_METHODS(, std::uint32_t)
OPLAB_DEFINE_METHODS(, std::vector<std::int32_t>)
OPLAB_DEFINE_METHODS(, std::vector<std::uint32_t>)
OPLAB_DEFINE_METHODS(, OpBytes)
OPLAB_DEFINE_METHODS(, AscendString)
OPLAB_DEFINE_METHODS(, OpListAscendString)
OPLAB_DEFINE_METHODS(, Tensor)
OPLAB_DEFINE_METHODS(, OpListTensor)

Operator &Operator::SetAttr(const Name &name, const char *value)
{
    return SetAttr(name, AscendString(value));
}

Operator &Operator::SetAttr(const Name &name, std::initializer_list<std::int64_t> &&value)
{
    return SetAttr(name, OpListInt(value));
}

bool AttrUtils::HasAttr(ConstAttrHolderAdapter owner, const std::string &name)
{
    return owner.map != nullptr && owner.map->HasAttr(name);
}

bool AttrUtils::SetListInt(AttrHolderAdapter owner, const std::string &name,
                           std::initializer_list<std::int64_t> &&value)
{
    return write(owner.map, name, std::vector<std::int64_t>(value));
}

bool AttrUtils::SetTensor(AttrHolderAdapter owner, const std::string &name, const GeTensor &value)
{
    return write(owner.map, name, std::make_shared<GeTensor>(value));
}

bool AttrUtils::SetTensor(AttrHolderAdapter owner, const std::string &name, const ConstGeTensorPtr &value)
{
    return value != nullptr && SetTensor(owner, name, *value);
}

bool AttrUtils::GetTensor(ConstAttrHolderAdapter owner, const std::string &name, ConstGeTensorPtr &value)
{
    GeTensorPtr stored;
    if (!read(owner.map, name, stored))
        return false;
    value = stored;
    return true;
}

bool AttrUtils::MutableTensor(AttrHolderAdapter owner, const std::string &name, GeTensorPtr &value)
{
    return read(owner.map, name, value);
}

} // namespace ge
