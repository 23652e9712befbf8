// The codes and constants that the graph API has beyond those of the Ascend C host API.
#pragma once

#include <oplab/host/graph_types.h>

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <vector>

#define GE_FUNC_HOST_VISIBILITY
#define GE_FUNC_DEV_VISIBILITY

namespace domi {
using Status = std::uint32_t;
}

namespace ge {

// Prototypes use these unqualified.
using std::function;
using std::make_shared;
using std::map;
using std::pair;
using std::shared_ptr;
using std::string;
using std::vector;

using float32_t = float;
using float64_t = double;

constexpr graphStatus GRAPH_NOT_CHANGED = 1343242304;
constexpr graphStatus GRAPH_NODE_WITHOUT_CONST_INPUT = 50331648;
constexpr graphStatus GRAPH_NODE_NEED_REPASS = 50331647;
constexpr graphStatus NO_DEPENDENCE_FUNC = 50331647;
constexpr graphStatus NO_OVERLAP_DIM = 50331646;
constexpr graphStatus NOT_SUPPORT_SLICE = 50331645;

constexpr auto DT_DUAL_SUB_INT8 = static_cast<DataType>(14);
constexpr auto DT_DUAL_SUB_UINT8 = static_cast<DataType>(15);
constexpr auto DT_RESOURCE = static_cast<DataType>(23);
constexpr auto DT_STRING_REF = static_cast<DataType>(24);
constexpr auto DT_DUAL = static_cast<DataType>(25);
constexpr auto DT_VARIANT = static_cast<DataType>(26);
constexpr auto DT_INT2 = static_cast<DataType>(31);
constexpr auto DT_UINT2 = static_cast<DataType>(32);

constexpr auto FORMAT_ND_RNN_BIAS = static_cast<Format>(43);
constexpr auto FORMAT_FRACTAL_ZN_RNN = static_cast<Format>(44);

enum Placement { kPlacementHost, kPlacementDevice };

inline const std::vector<std::int64_t> UNKNOWN_SHAPE = {UNKNOWN_DIM};
inline const std::vector<std::int64_t> UNKNOWN_RANK = {UNKNOWN_DIM_NUM};
inline const std::vector<std::int64_t> DUMMY_SHAPE = {-3};

constexpr std::int32_t GetSubFormat(std::int32_t format)
{
    return (format >> 8) & 0xFFFF;
}

constexpr bool HasSubFormat(std::int32_t format)
{
    return GetSubFormat(format) > 0;
}

const char *GetFormatName(Format format);

struct GraphTypeUtils : TypeUtils
{
    static std::string DataTypeToSerialString(DataType type);
    static DataType SerialStringToDataType(const std::string &name);
    static std::string FormatToSerialString(Format format);
    static Format SerialStringToFormat(const std::string &name);
    static Format DataFormatToFormat(const std::string &name) { return SerialStringToFormat(name); }
};

// The host API has a smaller class of this name, and a class cannot be reopened.
#define TypeUtils GraphTypeUtils

class AscendString
{
public:
    AscendString() = default;
    AscendString(const char *text) : m_text(text != nullptr ? text : "") {}
    AscendString(const char *text, std::size_t length) : m_text(text, length) {}

    const char *GetString() const { return m_text.c_str(); }
    std::size_t GetLength() const { return m_text.size(); }
    bool operator==(const AscendString &other) const { return m_text == other.m_text; }
    bool operator!=(const AscendString &other) const { return m_text != other.m_text; }
    bool operator<(const AscendString &other) const { return m_text < other.m_text; }

private:
    std::string m_text;
};

} // namespace ge

namespace oplab::graph {

using Dims = std::vector<std::int64_t>;
using Ranges = std::vector<std::pair<std::int64_t, std::int64_t>>;

/// A name in any of the API's spellings, so that one function stands for its overloads.
struct Name : std::string
{
    Name(const char *text);
    Name(const std::string &text);
    Name(const ge::AscendString &text);
};

} // namespace oplab::graph
