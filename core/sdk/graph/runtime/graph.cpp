#include <oplab/graph/graph.h>
#include <oplab/graph/registry.h>

#include <algorithm>

namespace ge {
namespace {

using oplab::graph::Link;
using oplab::graph::Ports;

/// Of every operator that has been put in a graph.
std::map<const OpDesc *, NodePtr> &nodes()
{
    static std::map<const OpDesc *, NodePtr> byOperator;
    return byOperator;
}

NodePtr nodeOf(const OpDescPtr &op)
{
    NodePtr &node = nodes()[op.get()];
    if (node == nullptr)
        node = std::make_shared<Node>(op);
    return node;
}

const Ports &portsOf(const OpDescPtr &op, bool isInput)
{
    return isInput ? op->inputs : op->outputs;
}

AnchorPtr anchorOf(const OpDescPtr &op, bool isInput, std::int32_t index)
{
    return portsOf(op, isInput).find(index) != nullptr ? std::make_shared<Anchor>(op, isInput, index) : nullptr;
}

std::vector<AnchorPtr> anchorsOf(const OpDescPtr &op, bool isInput)
{
    std::vector<AnchorPtr> anchors;
    while (const AnchorPtr anchor = anchorOf(op, isInput, static_cast<std::int32_t>(anchors.size())))
        anchors.push_back(anchor);
    return anchors;
}

std::vector<NodePtr> neighbours(const Ports &ports)
{
    std::vector<NodePtr> found;
    for (const oplab::graph::Port &port : ports) {
        for (const Link &link : port.links)
            found.push_back(nodeOf(link.op));
    }
    return found;
}

bool contains(const std::vector<NodePtr> &list, const NodePtr &node)
{
    return std::find(list.begin(), list.end(), node) != list.end();
}

template <typename Predicate>
NodePtr firstThat(const std::vector<NodePtr> &list, Predicate matches)
{
    const auto found = std::find_if(list.begin(), list.end(), matches);
    return found != list.end() ? *found : nullptr;
}

} // namespace

NodePtr Anchor::GetOwnerNode() const
{
    return nodeOf(m_owner);
}

std::vector<AnchorPtr> Anchor::GetPeerAnchors() const
{
    std::vector<AnchorPtr> peers;
    for (const Link &link : portsOf(m_owner, m_isInput).at(m_index).links)
        peers.push_back(anchorOf(link.op, !m_isInput, portsOf(link.op, !m_isInput).indexOf(link.port)));
    return peers;
}

AnchorPtr Anchor::GetPeerOutAnchor() const
{
    const std::vector<AnchorPtr> peers = GetPeerAnchors();
    return m_isInput && !peers.empty() ? peers.front() : nullptr;
}

AnchorPtr Node::GetInDataAnchor(std::int32_t index) const
{
    return anchorOf(m_desc, true, index);
}

AnchorPtr Node::GetOutDataAnchor(std::int32_t index) const
{
    return anchorOf(m_desc, false, index);
}

std::vector<AnchorPtr> Node::GetAllInDataAnchors() const
{
    return anchorsOf(m_desc, true);
}

std::vector<AnchorPtr> Node::GetAllOutDataAnchors() const
{
    return anchorsOf(m_desc, false);
}

std::vector<NodePtr> Node::GetInDataNodes() const
{
    return neighbours(m_desc->inputs);
}

std::vector<NodePtr> Node::GetOutDataNodes() const
{
    return neighbours(m_desc->outputs);
}

graphStatus Node::Verify() const
{
    const std::vector<std::string> &required = m_desc->requiredAttributes;
    const bool hasAttributes = std::all_of(required.begin(), required.end(),
                                           [&](const std::string &name) { return m_desc->HasAttr(name); });
    return hasAttributes ? m_desc->OpVerify() : GRAPH_FAILED;
}

graphStatus Node::InferOriginFormat() const
{
    Operator op = OpDescUtils::CreateOperatorFromOpDesc(m_desc);
    return m_desc->CallInferFormatFunc(op);
}

graphStatus Node::InferShapeAndType() const
{
    // In a graph, an operator with no inference function keeps the outputs that it has.
    if (!OperatorFactoryImpl::GetInferShapeFunc(GetType()))
        return GRAPH_SUCCESS;
    return OpDescUtils::CreateOperatorFromOpDesc(m_desc).InferShapeAndType();
}

ComputeGraph::ComputeGraph(std::string name, const std::vector<Operator> &seeds) : m_name(std::move(name))
{
    const auto add = [this](const std::vector<NodePtr> &found) {
        for (const NodePtr &node : found) {
            if (!contains(m_nodes, node))
                m_nodes.push_back(node);
        }
    };
    for (const Operator &seed : seeds)
        add({nodeOf(OpDescUtils::GetOpDescFromOperator(seed))});
    for (std::size_t next = 0; next < m_nodes.size(); ++next) {
        add(m_nodes[next]->GetInDataNodes());
        add(m_nodes[next]->GetOutDataNodes());
    }
}

NodePtr ComputeGraph::FindNode(const std::string &name) const
{
    return firstThat(m_nodes, [&](const NodePtr &node) { return node->GetName() == name; });
}

NodePtr ComputeGraph::FindFirstNodeMatchType(const std::string &type) const
{
    return firstThat(m_nodes, [&](const NodePtr &node) { return node->GetType() == type; });
}

graphStatus ComputeGraph::TopologicalSorting()
{
    std::vector<NodePtr> sorted;
    const auto isWaiting = [&](const NodePtr &node) { return !contains(sorted, node); };
    while (const NodePtr ready = firstThat(m_nodes, [&](const NodePtr &node) {
               return isWaiting(node) && firstThat(node->GetInDataNodes(), isWaiting) == nullptr;
           }))
        sorted.push_back(ready);
    if (sorted.size() < m_nodes.size())
        return GRAPH_FAILED;
    m_nodes = sorted;
    return GRAPH_SUCCESS;
}

Graph &Graph::SetInputs(const std::vector<Operator> &inputs)
{
    m_graph = std::make_shared<ComputeGraph>(m_name, inputs);
    return *this;
}

NodePtr NodeUtils::GetNodeFromOperator(const Operator &op)
{
    const auto found = nodes().find(OpDescUtils::GetOpDescFromOperator(op).get());
    return found != nodes().end() ? found->second : nullptr;
}

graphStatus NodeUtils::GetNodeUnknownShapeStatus(const Node &node, bool &isUnknown)
{
    const auto hasUnknown = [](const Ports &ports) {
        return std::any_of(ports.begin(), ports.end(),
                           [](const oplab::graph::Port &port) { return port.desc->GetShape().IsUnknownShape(); });
    };
    isUnknown = hasUnknown(node.GetOpDesc()->inputs) || hasUnknown(node.GetOpDesc()->outputs);
    return GRAPH_SUCCESS;
}

NodePtr NodeUtils::GetInDataNodeByIndex(const Node &node, std::int32_t index)
{
    const AnchorPtr input = node.GetInDataAnchor(index);
    const AnchorPtr source = input != nullptr ? input->GetPeerOutAnchor() : nullptr;
    return source != nullptr ? source->GetOwnerNode() : nullptr;
}

Operator OpDescUtils::CreateOperatorFromNode(const ConstNodePtr &node)
{
    return CreateOperatorFromOpDesc(node != nullptr ? node->GetOpDesc() : nullptr);
}

} // namespace ge
