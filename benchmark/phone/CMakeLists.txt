# Not a test: docs/developers/speed.md says how to read what it prints.
add_executable(sleuth_phone_benchmark main.cpp)
target_link_libraries(sleuth_phone_benchmark PRIVATE sleuth_web Qt6::Network)
sleuth_cold_code(sleuth_phone_benchmark)
sleuth_warnings(sleuth_phone_benchmark)
