#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "boardmap/message.h"

// Scanners, through SANE's program scanimage: a driver that hangs or crashes then takes only that with it.
// The calls block, so make them off the UI thread. They refuse with the reason "scanner".
namespace sleuth {

struct ScannerDevice {
  std::string id;  // Such as "pnm:0".
  std::string name;
};

struct ScanOptions {
  std::string program = "scanimage";
  std::vector<std::string> driver_arguments;  // Added to a scan's.
  // A lamp takes up to a minute to warm up.
  std::chrono::milliseconds most_silence = std::chrono::seconds(90);
  // Both are called on the scanning thread, several times a second.
  std::function<bool()> is_cancelled;
  std::function<void(double share)> on_progress;
};

// False where SANE is not installed.
bool canScan(const ScanOptions& options = {});

// Never empty.
Result<std::vector<ScannerDevice>> findScanners(const ScanOptions& options = {});

// The bytes of a TIFF file.
Result<std::string> scan(const std::string& device_id, const ScanOptions& options = {});

// The arguments for colour, the glass and about 300 dpi, as far as a driver's list of options offers them.
std::vector<std::string> scanArgumentsFor(const std::string& driver_options);

}  // namespace sleuth
