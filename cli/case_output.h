#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "referee/case/case.h"

// What `score` and `case` share in writing cases and reports, and in saying what to do next.
namespace sleuth::cli {

// Each fails if saving there would replace a file of another kind, or a case that has corrections.
Result<void> checkCaseOutput(const std::filesystem::path& output);
Result<void> checkReportOutput(const std::filesystem::path& output);

Result<void> saveReport(const std::filesystem::path& output, const Case& source);

// The commands that settle what the verdict leaves open; empty if it leaves nothing. Without a case file they
// are flags for `score`.
std::string adviceOn(const complices::Verdict& verdict, const std::string& case_file);

}  // namespace sleuth::cli
