#include "platform/desktop/program_folder.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace sleuth {

// Qt tells this only to a process that has made a QCoreApplication, which a library must not do.
std::filesystem::path programFolder() {
  std::error_code error;
  return std::filesystem::canonical(boost::dll::program_location(error), error).parent_path();
}

}  // namespace sleuth
