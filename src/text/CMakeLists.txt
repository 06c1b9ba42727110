add_library(secant_text STATIC format.cpp json.cpp)
target_link_libraries(secant_text PUBLIC secant_private nlohmann_json::nlohmann_json)
