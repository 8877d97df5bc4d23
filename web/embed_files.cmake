# Usage: cmake "-DFILES=index.html;page.css" -DOUT=embedded_files.cpp -P embed_files.cmake
set(code "#include \"web/embedded_files.h\"\nstd::string_view sleuth::phone::embeddedFile(std::string_view name) {\n")
foreach(file ${FILES})
  cmake_path(GET file FILENAME name)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," numbers "${hex}")
  string(APPEND code "  if (name == \"${name}\") {\n    static const unsigned char kBytes[] = {${numbers}};\n"
                     "    return {reinterpret_cast<const char*>(kBytes), sizeof kBytes};\n  }\n")
endforeach()
file(WRITE "${OUT}" "${code}  return {};\n}\n")
