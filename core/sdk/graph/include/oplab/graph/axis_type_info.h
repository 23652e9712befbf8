// How an operator may be cut along an axis.
#pragma once

#include "types.h"

namespace ge {

/// An input's or output's index, and its axes.
using CutInfo = std::pair<std::int64_t, std::vector<std::int64_t>>;

enum class AxisType {
    UNSPLIT,
    ELEMENTWISE,
    REDUCESUM,
    REDUCEMAX,
    REDUCEMIN,
    REDUCEMEAN,
    TRANSPOSE,
    SLIDINGWINDOW,
    REDUCEGATHER,
    SLIDINGWINDOWGRAD,
    ELEMENTWITHSHAPEVALUE,
    REDUCEPROD,
    ELEMENTWISEWITHFACTOR,
};

class AxisTypeInfo
{
public:
    AxisType GetAxisType() const { return m_type; }
    void SetAxisType(AxisType type) { m_type = type; }
    const std::vector<AxisType> &GetAxisTypes() const { return m_types; }
    void SetAxisTypes(const std::vector<AxisType> &types) { m_types = types; }
    const std::vector<CutInfo> &GetRelateInputs() const { return m_inputs; }
    const std::vector<CutInfo> &GetRelateOutputs() const { return m_outputs; }
    void SetRelateInputs(const std::vector<CutInfo> &cuts) { m_inputs = cuts; }
    void SetRelateOutputs(const std::vector<CutInfo> &cuts) { m_outputs = cuts; }
    void AddInputCutInfo(const CutInfo &cut) { m_inputs.push_back(cut); }
    void AddOutputCutInfo(const CutInfo &cut) { m_outputs.push_back(cut); }
    graphStatus GetInputCutInfo(std::size_t index, CutInfo &cut) const { return pick(m_inputs, index, cut); }
    graphStatus GetOutputCutInfo(std::size_t index, CutInfo &cut) const { return pick(m_outputs, index, cut); }
    const std::vector<CutInfo> &GetRelateInputValues() const { return m_inputValues; }
    const std::vector<CutInfo> &GetRelateOutputValues() const { return m_outputValues; }
    void AddInputValueCutInfo(const CutInfo &cut) { m_inputValues.push_back(cut); }
    void AddOutputValueCutInfo(const CutInfo &cut) { m_outputValues.push_back(cut); }

private:
    static graphStatus pick(const std::vector<CutInfo> &cuts, std::size_t index, CutInfo &cut)
    {
        if (index >= cuts.size())
            return GRAPH_FAILED;
        cut = cuts[index];
        return GRAPH_SUCCESS;
    }

    AxisType m_type = AxisType::UNSPLIT;
    std::vector<AxisType> m_types;
    std::vector<CutInfo> m_inputs;
    std::vector<CutInfo> m_outputs;
    std::vector<CutInfo> m_inputValues;
    std::vector<CutInfo> m_outputValues;
};

} // namespace ge
