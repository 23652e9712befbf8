// The names of data types and formats.
#include <oplab/graph/types.h>

#include <iterator>

namespace {

// By code. A code that has no name has an empty one.
constexpr const char *typeNames[] = {
    "DT_FLOAT",      "DT_FLOAT16", "DT_INT8",          "DT_INT32",          "DT_UINT8",     "",
    "DT_INT16",      "DT_UINT16",  "DT_UINT32",        "DT_INT64",          "DT_UINT64",    "DT_DOUBLE",
    "DT_BOOL",       "DT_STRING",  "DT_DUAL_SUB_INT8", "DT_DUAL_SUB_UINT8", "DT_COMPLEX64", "DT_COMPLEX128",
    "DT_QINT8",      "DT_QINT16",  "DT_QINT32",        "DT_QUINT8",         "DT_QUINT16",   "DT_RESOURCE",
    "DT_STRING_REF", "DT_DUAL",    "DT_VARIANT",       "DT_BFLOAT16",       "DT_UNDEFINED", "DT_INT4",
    "DT_UINT1",      "DT_INT2",    "DT_UINT2",         "DT_COMPLEX32"};
static_assert(std::size(typeNames) == ge::DT_MAX);

constexpr const char *formatNames[] = {"NCHW",
                                       "NHWC",
                                       "ND",
                                       "NC1HWC0",
                                       "FRACTAL_Z",
                                       "NC1C0HWPAD",
                                       "NHWC1C0",
                                       "FSR_NCHW",
                                       "FRACTAL_DECONV",
                                       "C1HWNC0",
                                       "FRACTAL_DECONV_TRANSPOSE",
                                       "FRACTAL_DECONV_SP_STRIDE_TRANS",
                                       "NC1HWC0_C04",
                                       "FRACTAL_Z_C04",
                                       "CHWN",
                                       "DECONV_SP_STRIDE8_TRANS",
                                       "HWCN",
                                       "NC1KHKWHWC0",
                                       "BN_WEIGHT",
                                       "FILTER_HWCK",
                                       "LOOKUP_LOOKUPS",
                                       "LOOKUP_KEYS",
                                       "LOOKUP_VALUE",
                                       "LOOKUP_OUTPUT",
                                       "LOOKUP_HITS",
                                       "C1HWNCoC0",
                                       "MD",
                                       "NDHWC",
                                       "FRACTAL_ZZ",
                                       "FRACTAL_NZ",
                                       "NCDHW",
                                       "DHWCN",
                                       "NDC1HWC0",
                                       "FRACTAL_Z_3D",
                                       "CN",
                                       "NC",
                                       "DHWNC",
                                       "FRACTAL_Z_3D_TRANSPOSE",
                                       "FRACTAL_ZN_LSTM",
                                       "FRACTAL_Z_G",
                                       "FORMAT_RESERVED",
                                       "ALL",
                                       "NULL",
                                       "ND_RNN_BIAS",
                                       "FRACTAL_ZN_RNN"};
static_assert(std::size(formatNames) == ge::FORMAT_FRACTAL_ZN_RNN + 1);

template <typename Code, std::size_t count>
Code codeOf(const char *const (&names)[count], const std::string &name, Code unknown)
{
    for (std::size_t code = 0; code < count && !name.empty(); ++code) {
        if (name == names[code])
            return static_cast<Code>(code);
    }
    return unknown;
}

} // namespace

namespace oplab::graph {

Name::Name(const char *text) : std::string(text != nullptr ? text : "") {}

Name::Name(const std::string &text) : std::string(text) {}

Name::Name(const ge::AscendString &text) : std::string(text.GetString()) {}

} // namespace oplab::graph

namespace ge {

const char *GetFormatName(Format format)
{
    const auto code = static_cast<std::size_t>(GetPrimaryFormat(format));
    return code < std::size(formatNames) ? formatNames[code] : "RESERVED";
}

std::string TypeUtils::DataTypeToSerialString(DataType type)
{
    const auto code = static_cast<std::size_t>(type);
    return code < std::size(typeNames) && *typeNames[code] != '\0' ? typeNames[code] : "UNDEFINED";
}

DataType TypeUtils::SerialStringToDataType(const std::string &name)
{
    return name == "DT_BF16" ? DT_BF16 : codeOf(typeNames, name, DT_UNDEFINED);
}

std::string TypeUtils::FormatToSerialString(Format format)
{
    return GetFormatName(format);
}

Format TypeUtils::SerialStringToFormat(const std::string &name)
{
    return codeOf(formatNames, name, FORMAT_RESERVED);
}

} // namespace ge
