cubewright_test_program(game_tests LIBRARIES cubewright_lan cubewright_playtests)
add_dependencies(game_tests lan_player)
target_compile_definitions(game_tests PRIVATE LAN_PLAYER="$<TARGET_FILE:lan_player>")
