#pragma once

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <future>
#include <set>
#include <span>
