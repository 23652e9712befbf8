#pragma once

bool isNeverCalled();
