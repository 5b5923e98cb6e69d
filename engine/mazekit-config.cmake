include(${CMAKE_CURRENT_LIST_DIR}/mazekit-targets.cmake)
