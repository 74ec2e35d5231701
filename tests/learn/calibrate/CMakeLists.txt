# It fits the library's own formula for draws, whose arithmetic a shared library does not export.
add_library(bg_calibration STATIC anchor.c calibrate.c curve.c ladder.c rival.c scale.c
  "${PROJECT_SOURCE_DIR}/lib/base/math.c")
bg_strict(bg_calibration)
target_include_directories(bg_calibration
  PUBLIC "${PROJECT_SOURCE_DIR}/tests" PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(bg_calibration PUBLIC bg_learn_cli m)

bg_tool(calibrate main.c)
target_link_libraries(calibrate PRIVATE bg_calibration)

bg_test(calibrate.fit fit_test.c)
target_link_libraries(test.calibrate.fit PRIVATE bg_calibration)
add_test(NAME programs.calibrate COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/program.sh"
  $<TARGET_FILE:calibrate> $<TARGET_FILE:bg-uci>)
set_property(TEST programs.calibrate PROPERTY ENVIRONMENT "SOURCE=${PROJECT_SOURCE_DIR}")
