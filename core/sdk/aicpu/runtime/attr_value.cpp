#include "cpu_attr_value.h"

#include <variant>

namespace aicpu {

struct AttrValue::State
{
    template <typename... Kinds>
    using OneOrListOf =
        std::variant<std::monostate, Kinds..., std::vector<Kinds>..., std::vector<std::vector<int64_t>>>;

    OneOrListOf<std::string, int64_t, float, bool, DataType, TensorShape, Tensor> value;

    template <typename T>
    T get() const
    {
        const T *held = std::get_if<T>(&value);
        return held != nullptr ? *held : T();
    }

    template <typename T>
    std::vector<T> &list()
    {
        auto *held = std::get_if<std::vector<T>>(&value);
        return held != nullptr ? *held : value.emplace<std::vector<T>>();
    }

    template <typename T>
    int32_t listSize() const
    {
        const auto *held = std::get_if<std::vector<T>>(&value);
        return held != nullptr ? static_cast<int32_t>(held->size()) : 0;
    }

    // Tensors and shapes are handles, and an attribute has its own.
    template <typename Handle>
    static Handle copyOf(const Handle &original)
    {
        Handle copy;
        copy.assign(original);
        return copy;
    }

    template <typename Handle>
    void detach()
    {
        if (auto *one = std::get_if<Handle>(&value))
            *one = copyOf(*one);
        if (auto *many = std::get_if<std::vector<Handle>>(&value)) {
            for (Handle &handle : *many)
                handle = copyOf(handle);
        }
    }

    template <typename Handle>
    std::shared_ptr<Handle> handle()
    {
        if (!std::holds_alternative<Handle>(value))
            value = Handle();
        return std::make_shared<Handle>(std::get<Handle>(value));
    }

    template <typename Handle>
    bool setHandle(const Handle *original)
    {
        if (original != nullptr)
            value = copyOf(*original);
        return original != nullptr;
    }

    template <typename Handle>
    uint32_t setHandles(const std::vector<Handle *> &originals)
    {
        std::vector<Handle> copies;
        for (const Handle *original : originals) {
            if (original != nullptr)
                copies.push_back(copyOf(*original));
        }
        value = copies;
        return static_cast<uint32_t>(copies.size());
    }

    template <typename Handle>
    std::shared_ptr<Handle> addHandle()
    {
        return std::make_shared<Handle>(list<Handle>().emplace_back(Handle()));
    }
};

AttrValue::AttrValue() : m_state(std::make_shared<State>()) {}

void AttrValue::assign(const AttrValue &other)
{
    *m_state = *other.m_state;
    m_state->detach<TensorShape>();
    m_state->detach<Tensor>();
}

#define OPLAB_PLAIN_KIND(Name, Type, Parameter) \
    Type AttrValue::Get##Name() const \
    { \
        return m_state->get<Type>(); \
    } \
    void AttrValue::Set##Name(Parameter value) \
    { \
        m_state->value.emplace<Type>(value); \
    } \
    std::vector<Type> AttrValue::GetList##Name() const \
    { \
        return m_state->get<std::vector<Type>>(); \
    } \
    void AttrValue::SetList##Name(const std::vector<Type> &values) \
    { \
        m_state->value = values; \
    } \
    void AttrValue::AddList##Name(Parameter value) \
    { \
        m_state->list<Type>().push_back(value); \
    } \
    int32_t AttrValue::List##Name##Size() const \
    { \
        return m_state->listSize<Type>(); \
    }

OPLAB_PLAIN_KIND(String, std::string, const std::string &)
OPLAB_PLAIN_KIND(Int, int64_t, int64_t)
OPLAB_PLAIN_KIND(Float, float, float)
OPLAB_PLAIN_KIND(Bool, bool, bool)
OPLAB_PLAIN_KIND(DataType, DataType, DataType)

#define OPLAB_HANDLE_KIND(Handle) \
    std::shared_ptr<Handle> AttrValue::Get##Handle() const \
    { \
        return m_state->handle<Handle>(); \
    } \
    bool AttrValue::Set##Handle(const Handle *value) \
    { \
        return m_state->setHandle(value); \
    } \
    std::vector<Handle> AttrValue::GetList##Handle() const \
    { \
        return m_state->get<std::vector<Handle>>(); \
    } \
    uint32_t AttrValue::SetList##Handle(const std::vector<Handle *> &values) \
    { \
        return m_state->setHandles(values); \
    } \
    std::shared_ptr<Handle> AttrValue::AddList##Handle() \
    { \
        return m_state->addHandle<Handle>(); \
    } \
    int32_t AttrValue::List##Handle##Size() const \
    { \
        return m_state->listSize<Handle>(); \
    }

OPLAB_HANDLE_KIND(TensorShape)
OPLAB_HANDLE_KIND(Tensor)

std::vector<std::vector<int64_t>> AttrValue::GetListListInt() const
{
    return m_state->get<std::vector<std::vector<int64_t>>>();
}

void AttrValue::SetListListInt(const std::vector<std::vector<int64_t>> &values)
{
    m_state->value = values;
}

} // namespace aicpu
