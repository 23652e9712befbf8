// What inference functions pass on beside descriptors: the contents of handles, and marks.
#pragma once

#include "tensor.h"

namespace ge {

class ShapeAndType
{
public:
    ShapeAndType() = default;
    ShapeAndType(const Shape &shape, DataType type) : m_shape(shape), m_type(type) {}

    Shape GetShape() const { return m_shape; }
    void SetShape(const Shape &shape) { m_shape = shape; }
    DataType GetDataType() const { return m_type; }
    void SetType(DataType type) { m_type = type; }

private:
    Shape m_shape;
    DataType m_type = DT_UNDEFINED;
};

struct ResourceContext
{
    virtual ~ResourceContext() = default;
};

class InferenceContext
{
    using Handles = std::vector<std::vector<ShapeAndType>>;

public:
    static std::unique_ptr<InferenceContext> Create() { return std::make_unique<InferenceContext>(); }

    const Handles &GetInputHandleShapesAndTypes() const { return m_inputHandles; }
    void SetInputHandleShapesAndTypes(const Handles &handles) { m_inputHandles = handles; }
    const Handles &GetOutputHandleShapesAndTypes() const { return m_outputHandles; }
    void SetOutputHandleShapesAndTypes(const Handles &handles) { m_outputHandles = handles; }

    const std::vector<std::string> &GetMarks() const { return m_marks; }
    void GetMarks(std::vector<AscendString> &marks) const
    {
        for (const std::string &mark : m_marks)
            marks.emplace_back(mark.c_str());
    }
    void SetMarks(const std::vector<std::string> &marks) { m_marks = marks; }
    void SetMarks(const std::vector<AscendString> &marks)
    {
        m_marks.clear();
        for (const AscendString &mark : marks)
            m_marks.emplace_back(mark.GetString());
    }

    // Resources are kept by a session, and a test has none.
    ResourceContext *GetResourceContext(const AscendString &) { return nullptr; }
    graphStatus SetResourceContext(const AscendString &, ResourceContext *) { return GRAPH_FAILED; }

    const std::set<AscendString> &GetReliedOnResourceKeys() const { return m_reliedOnKeys; }
    graphStatus RegisterReliedOnResourceKey(const AscendString &key) { return note(m_reliedOnKeys, key); }
    const std::set<AscendString> &GetChangedResourceKeys() const { return m_changedKeys; }
    graphStatus AddChangedResourceKey(const AscendString &key) { return note(m_changedKeys, key); }
    void ClearChangedResourceKeys() { m_changedKeys.clear(); }

private:
    static graphStatus note(std::set<AscendString> &keys, const AscendString &key)
    {
        keys.insert(key);
        return GRAPH_SUCCESS;
    }

    std::set<AscendString> m_reliedOnKeys;
    std::set<AscendString> m_changedKeys;
    Handles m_inputHandles;
    Handles m_outputHandles;
    std::vector<std::string> m_marks;
};

using InferenceContextPtr = std::shared_ptr<InferenceContext>;

} // namespace ge
