// A view of linked operators as nodes and edges. It can be read and walked, but not edited.
#pragma once

#include "op_desc.h"

// CANN's internal headers make these global, and code that includes them relies on it.
using std::map;
using std::string;
using std::vector;

namespace ge {

class Node;
class Anchor;
using NodePtr = std::shared_ptr<Node>;
using ConstNodePtr = std::shared_ptr<const Node>;
using AnchorPtr = std::shared_ptr<Anchor>;
using InDataAnchorPtr = AnchorPtr;
using OutDataAnchorPtr = AnchorPtr;

/// One input or output of a node.
class Anchor
{
public:
    Anchor(OpDescPtr owner, bool isInput, std::int32_t index)
        : m_owner(std::move(owner)), m_isInput(isInput), m_index(index)
    {}

    std::int32_t GetIdx() const { return m_index; }
    NodePtr GetOwnerNode() const;
    std::vector<AnchorPtr> GetPeerAnchors() const;
    std::vector<AnchorPtr> GetPeerInDataAnchors() const { return GetPeerAnchors(); }
    /// Null for an input that is not linked.
    AnchorPtr GetPeerOutAnchor() const;

private:
    OpDescPtr m_owner;
    bool m_isInput;
    std::int32_t m_index;
};

class Node
{
public:
    explicit Node(OpDescPtr desc) : m_desc(std::move(desc)) {}

    OpDescPtr GetOpDesc() const { return m_desc; }
    const std::string &GetName() const { return m_desc->GetName(); }
    const std::string &GetType() const { return m_desc->GetType(); }
    AnchorPtr GetInDataAnchor(std::int32_t index) const;
    AnchorPtr GetOutDataAnchor(std::int32_t index) const;
    std::vector<AnchorPtr> GetAllInDataAnchors() const;
    std::vector<AnchorPtr> GetAllOutDataAnchors() const;
    std::vector<AnchorPtr> GetAllOutAnchors() const { return GetAllOutDataAnchors(); }
    std::vector<NodePtr> GetInDataNodes() const;
    std::vector<NodePtr> GetOutDataNodes() const;

    graphStatus Verify() const;
    graphStatus InferOriginFormat() const;
    graphStatus InferShapeAndType() const;

private:
    OpDescPtr m_desc;
};

class ComputeGraph
{
public:
    /// Holds every operator that is linked to one of `seeds`, however distantly.
    ComputeGraph(std::string name, const std::vector<Operator> &seeds);

    const std::string &GetName() const { return m_name; }
    std::vector<NodePtr> GetAllNodes() const { return m_nodes; }
    std::vector<NodePtr> GetDirectNode() const { return m_nodes; }
    NodePtr FindNode(const std::string &name) const;
    NodePtr FindFirstNodeMatchType(const std::string &type) const;
    /// Fails on a cycle.
    graphStatus TopologicalSorting();

private:
    std::string m_name;
    std::vector<NodePtr> m_nodes;
};

using ComputeGraphPtr = std::shared_ptr<ComputeGraph>;

class Graph
{
public:
    Graph() = default;
    explicit Graph(const oplab::graph::Name &name) : m_name(name) {}

    Graph &SetInputs(const std::vector<Operator> &inputs);
    /// The outputs are among what is linked to the inputs, so they add no node.
    Graph &SetOutputs(const std::vector<Operator> &) { return *this; }
    bool IsValid() const { return m_graph != nullptr; }

private:
    friend struct GraphUtils;

    std::string m_name;
    ComputeGraphPtr m_graph;
};

struct GraphUtils
{
    static ComputeGraphPtr GetComputeGraph(const Graph &graph) { return graph.m_graph; }
};

using GraphUtilsEx = GraphUtils;

struct NodeUtils
{
    /// Null until the operator is in a graph.
    static NodePtr GetNodeFromOperator(const Operator &op);
    static graphStatus GetNodeUnknownShapeStatus(const Node &node, bool &isUnknown);
    static NodePtr GetInDataNodeByIndex(const Node &node, std::int32_t index);
};

struct NodeUtilsEx
{
    static graphStatus Verify(const NodePtr &node) { return node->Verify(); }
    static graphStatus InferOriginFormat(const NodePtr &node) { return node->InferOriginFormat(); }
    static graphStatus InferShapeAndType(const NodePtr &node) { return node->InferShapeAndType(); }
};

} // namespace ge
