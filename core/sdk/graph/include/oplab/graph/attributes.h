// Named values of operators and descriptors. A value is read back only as the type it was stored as, except that
// integers of every width are one type.
#pragma once

#include "tensor.h"

#include <typeinfo>

namespace oplab::graph {

class AttributeMap
{
public:
    bool HasAttr(const std::string &name) const;
    ge::graphStatus DelAttr(const std::string &name);

    template <typename T>
    void storeAttribute(const std::string &name, const T &value)
    {
        store(name, typeid(T), std::make_shared<T>(value));
    }
    /// Null if it is missing or of another type.
    template <typename T>
    const T *findAttribute(const std::string &name) const
    {
        return static_cast<const T *>(find(name, typeid(T)));
    }

private:
    void store(const std::string &name, const std::type_info &type, std::shared_ptr<const void> value);
    const void *find(const std::string &name, const std::type_info &type) const;

    std::map<std::string, std::pair<const std::type_info *, std::shared_ptr<const void>>> m_attributes;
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
