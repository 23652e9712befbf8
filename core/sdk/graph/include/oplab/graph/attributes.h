// Named values of operators and descriptors. A value is read back only as the type it was stored as, except that
// integers of every width are one type.
#pragma once

#include "tensor.h"

#include <typeinfo>

namespace ge {

/// One attribute's value, or none.
class GeAttrValue
{
public:
    using INT = std::int64_t;
    using FLOAT = float;
    using BOOL = bool;
    using STR = std::string;

    template <typename T>
    static GeAttrValue CreateFrom(const T &value)
    {
        GeAttrValue created;
        created.m_type = &typeid(T);
        created.m_value = std::make_shared<T>(value);
        return created;
    }
    /// Null if it is of another type.
    template <typename T>
    const T *Get() const
    {
        return m_type != nullptr && *m_type == typeid(T) ? static_cast<const T *>(m_value.get()) : nullptr;
    }
    template <typename T>
    graphStatus GetValue(T &value) const
    {
        if (Get<T>() == nullptr)
            return GRAPH_FAILED;
        value = *Get<T>();
        return GRAPH_SUCCESS;
    }

private:
    const std::type_info *m_type = nullptr;
    std::shared_ptr<const void> m_value;
};

} // namespace ge

namespace oplab::graph {

class AttributeMap
{
public:
    bool HasAttr(const std::string &name) const;
    ge::graphStatus GetAttr(const std::string &name, ge::GeAttrValue &value) const;
    ge::graphStatus SetAttr(const std::string &name, const ge::GeAttrValue &value);
    ge::graphStatus DelAttr(const std::string &name);

private:
    std::map<std::string, ge::GeAttrValue> m_attributes;
};

/// Whatever has attributes, by reference or by any pointer.
template <typename Map>
struct AttributeOwner
{
    AttributeOwner(Map &owner) : map(&owner) {}
    AttributeOwner(Map *owner) : map(owner) {}
    template <typename T>
    AttributeOwner(const std::shared_ptr<T> &owner) : map(owner.get())
    {}

    Map *map;
};

} // namespace oplab::graph

/// Calls X with each kind's name in AttrUtils and its type.
#define OPLAB_ATTRIBUTE_KINDS(X) \
    X(Int, std::int64_t) \
    X(Float, float) \
    X(Bool, bool) \
    X(Str, std::string) \
    X(DataType, ge::DataType) \
    X(ListInt, std::vector<std::int64_t>) \
    X(ListFloat, std::vector<float>) \
    X(ListBool, std::vector<bool>) \
    X(ListStr, std::vector<std::string>) \
    X(ListDataType, std::vector<ge::DataType>) \
    X(ListListInt, std::vector<std::vector<std::int64_t>>) \
    X(ListListFloat, std::vector<std::vector<float>>)

namespace ge {

class GeTensorDesc;

struct AttrUtils
{
    using AttrHolderAdapter = oplab::graph::AttributeOwner<oplab::graph::AttributeMap>;
    using ConstAttrHolderAdapter = oplab::graph::AttributeOwner<const oplab::graph::AttributeMap>;

    static bool HasAttr(ConstAttrHolderAdapter owner, const std::string &name);

#define OPLAB_DECLARE(Kind, Type) \
    static bool Set##Kind(AttrHolderAdapter owner, const std::string &name, const Type &value); \
    static bool Get##Kind(ConstAttrHolderAdapter owner, const std::string &name, Type &value);
    OPLAB_ATTRIBUTE_KINDS(OPLAB_DECLARE)
    OPLAB_DECLARE(ListInt, std::vector<std::int32_t>)
    OPLAB_DECLARE(ListInt, std::vector<std::uint32_t>)
#undef OPLAB_DECLARE

    static bool SetListInt(AttrHolderAdapter owner, const std::string &name,
                           std::initializer_list<std::int64_t> &&value);
    static bool GetInt(ConstAttrHolderAdapter owner, const std::string &name, std::int32_t &value);
    static bool GetInt(ConstAttrHolderAdapter owner, const std::string &name, std::uint32_t &value);
    static bool GetInt(ConstAttrHolderAdapter owner, const std::string &name, std::uint64_t &value);
    static bool SetTensor(AttrHolderAdapter owner, const std::string &name, const GeTensor &value);
    static bool SetTensor(AttrHolderAdapter owner, const std::string &name,
                          const std::shared_ptr<const GeTensor> &value);
    static bool GetTensor(ConstAttrHolderAdapter owner, const std::string &name,
                          std::shared_ptr<const GeTensor> &value);
    static bool MutableTensor(AttrHolderAdapter owner, const std::string &name, std::shared_ptr<GeTensor> &value);
};

inline const std::string ATTR_NAME_WEIGHTS = "value";
inline const std::string ATTR_NAME_DATA_SLICE = "_data_slice";
inline const std::string ATTR_NAME_OP_MAX_SHAPE = "_op_max_shape";
inline const std::string ATTR_NAME_FUZZ_BUILD = "_fuzz_build";
inline const std::string ATTR_NAME_STORAGE_FORMAT = "storage_format";
inline const std::string ATTR_NAME_STORAGE_SHAPE = "storage_shape";

} // namespace ge
