#include <oplab/graph/log.h>

ErrorManager &ErrorManager::GetInstance()
{
    static ErrorManager instance;
    return instance;
}

int ErrorManager::ReportErrMessage(const std::string &code, const std::map<std::string, std::string> &arguments)
{
    std::string text = code;
    for (const auto &[key, value] : arguments)
        text += ", " + key + ": " + value;
    GE_LOGE("%s", text.c_str());
    return 0;
}

void ErrorManager::ATCReportErrMessage(const std::string &code, const std::vector<std::string> &keys,
                                       const std::vector<std::string> &values)
{
    std::map<std::string, std::string> arguments;
    for (std::size_t index = 0; index < keys.size() && index < values.size(); ++index)
        arguments[keys[index]] = values[index];
    ReportErrMessage(code, arguments);
}
