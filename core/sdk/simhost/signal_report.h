#pragma once

namespace oplab::sim {

/// From here on, a crash, or still running after `timeoutSeconds`, sends a "signal" event with the call
/// stack and ends the process.
void reportFatalSignals(double timeoutSeconds);

} // namespace oplab::sim
