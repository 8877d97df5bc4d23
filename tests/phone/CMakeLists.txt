find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
sleuth_tests(phone sleuth_web Qt6::Network)

# Node runs the page in a headless Chromium. Both are looked for on the PATH when the test runs.
add_test(NAME Page.WorksInChromium WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
         COMMAND node tests/phone/page_test.mjs "$<TARGET_FILE:sleuth>")
