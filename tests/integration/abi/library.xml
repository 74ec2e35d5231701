<abi-corpus version='2.1' architecture='elf-amd-x86_64' soname='libbitgames.so.1'>
<elf-function-symbols>
<elf-symbol name='bg_chess_attackers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_attacks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_can_claim_draw' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_cannot_mate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_captured' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_castling_rooks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_checkers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_chess960_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_count_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_en_passant' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_ending_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_evaluate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_exchange' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_fault_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_find_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_game_sized' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_get_ending' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_get_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_gives_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_halfmove_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_is_chess960' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_is_legal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_last_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_destination' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_from' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_kind' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_number' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_piece' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_promotion' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_move_to' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_noisy_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_occupied' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_parse_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_perft' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_piece_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_piece_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_piece_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_piece_type' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_pieces' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_pin_ray' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_pinned' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_play_null' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_play_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_play_unchecked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_plies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_quiet_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_rank' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_repetitions' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_reserve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_reset_chess960' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_set_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_set_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_set_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_attackers' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_clear' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_faults' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_mirror' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_put' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_set_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_write_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_setup_write_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_side_to_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_square_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_undo_unchecked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_diagram' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_fen' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_history' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_chess_write_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_cpu_path' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_opcode' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_operand' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_parse' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_set' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_epd_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_fit' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_fit_policy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_fit_weights' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_game_check' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_game_perft' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_cell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_choose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_column' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_count_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_defend' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_evaluate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_feature' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_forbidden_cells' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_foul_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_foul_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_game' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_game_sized' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_get_opening' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_get_rule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_get_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_hash' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_is_legal' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_last_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_look_up' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_map_threats' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_move_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_nearby_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_next_task' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_opening_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_parse_cell' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_parse_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_parse_opening' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_parse_rule' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_play_null' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_play_recorded' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_play_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_play_unchecked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_player_color' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_player_to_act' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_plies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_read_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_reserve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_row' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_rule_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_set_opening' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_set_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_set_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_side_to_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_solve' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_stone_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_stone_of' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_threat_at' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_threat_cells' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_threat_defence' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_threat_zone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_undo' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_undo_unchecked' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_user_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_winning_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_write_diagram' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_write_history' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_write_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_write_record' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_gomoku_write_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_match' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_match_rate' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_network_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_network_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_network_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_network_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_network_save' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_opponent' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_parameter_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_add_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_add_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_alternative' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_demote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_depth' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_elapsed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_evaluation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_get_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_last' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_marks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_nags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_open_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_open_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_open_stream' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_preface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_previous' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_promote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_read_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_read_tags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_reader_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_reader_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_reader_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_clock' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_depth' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_elapsed' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_evaluation' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_history' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_marks' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_nags' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_preface' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_score' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_setup' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_set_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_tag' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_tag_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_pgn_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_build' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_builder_add' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_builder_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_builder_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_builder_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_choose' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_data' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_key' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_load_file' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_load_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_merge' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_moves' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_polyglot_size' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_result_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_get_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_get_summary' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_plies' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_review_write_svg' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_search' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_line_count' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_parameter' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_reset' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_searcher_set_parameters' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_seconds' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_self_play' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_add_line' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_add_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_alternative' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_cells' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_clone' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_create' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_demote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_find' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_last' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_move' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_next' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_open_memory' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_position' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_previous' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_promote' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_property' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_property_name' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_read' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_reader_destroy' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_remove' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_result' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_set_cells' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_set_comment' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_set_history' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_set_property' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_set_values' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_values' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_sgf_write' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_signal_is_raised' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_signal_lower' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_signal_raise' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_status_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_train' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_tune' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_verdict_text' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
<elf-symbol name='bg_version' type='func-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
</elf-function-symbols>
<abi-instr address-size='64' path='clock.c' language='LANG_C99'>
<type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
<function-decl name='bg_seconds' mangled-name='bg_seconds' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_seconds'>
<return type-id='a0eb0f08'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='cpu.c' language='LANG_C99'>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
<function-decl name='bg_cpu_path' mangled-name='bg_cpu_path' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_cpu_path'>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='names.c' language='LANG_C99'>
<enum-decl name='bg_result' id='3832335d'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_ONGOING' value='0'/>
<enumerator name='BG_WHITE_WINS' value='1'/>
<enumerator name='BG_BLACK_WINS' value='2'/>
<enumerator name='BG_DRAW' value='3'/>
</enum-decl>
<enum-decl name='bg_status' id='50ed47ee'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_OK' value='0'/>
<enumerator name='BG_ERROR_ARGUMENT' value='1'/>
<enumerator name='BG_ERROR_MEMORY' value='2'/>
<enumerator name='BG_ERROR_BUFFER' value='3'/>
<enumerator name='BG_ERROR_SYNTAX' value='4'/>
<enumerator name='BG_ERROR_ILLEGAL_MOVE' value='5'/>
<enumerator name='BG_ERROR_AMBIGUOUS_MOVE' value='6'/>
<enumerator name='BG_ERROR_POSITION' value='7'/>
<enumerator name='BG_ERROR_NO_HISTORY' value='8'/>
<enumerator name='BG_ERROR_LIMIT' value='9'/>
<enumerator name='BG_ERROR_IO' value='10'/>
<enumerator name='BG_ERROR_THREAD' value='11'/>
<enumerator name='BG_ERROR_UNSUPPORTED' value='12'/>
<enumerator name='BG_ERROR_GAME' value='13'/>
<enumerator name='BG_STOPPED' value='14'/>
<enumerator name='BG_END' value='15'/>
</enum-decl>
<typedef-decl name='bg_result' type-id='3832335d' id='4c54c121'/>
<typedef-decl name='bg_status' type-id='50ed47ee' id='4cf875ba'/>
<type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
<function-decl name='bg_version' mangled-name='bg_version' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_version'>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_status_text' mangled-name='bg_status_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_status_text'>
<parameter type-id='4cf875ba'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_result_text' mangled-name='bg_result_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_result_text'>
<parameter type-id='4c54c121'/>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='signal.c' language='LANG_C99'>
<type-decl name='bool' size-in-bits='8' id='c894953d'/>
<type-decl name='int' size-in-bits='32' id='95e97e5e'/>
<class-decl name='bg_signal' size-in-bits='32' is-struct='yes' visibility='default' id='9214f323'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='state' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_signal' type-id='9214f323' id='e9cb207c'/>
<pointer-type-def type-id='e9cb207c' size-in-bits='64' id='23c9e4d3'/>
<qualified-type-def type-id='e9cb207c' const='yes' id='75b5ee2c'/>
<pointer-type-def type-id='75b5ee2c' size-in-bits='64' id='5365b372'/>
<type-decl name='void' id='48b5725f'/>
<function-decl name='bg_signal_raise' mangled-name='bg_signal_raise' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_signal_raise'>
<parameter type-id='23c9e4d3'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_signal_lower' mangled-name='bg_signal_lower' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_signal_lower'>
<parameter type-id='23c9e4d3'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_signal_is_raised' mangled-name='bg_signal_is_raised' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_signal_is_raised'>
<parameter type-id='5365b372'/>
<return type-id='c894953d'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='builder.c' language='LANG_C99'>
<class-decl name='bg_polyglot_builder_options' size-in-bits='512' is-struct='yes' visibility='default' id='bdbfcfe8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='memory_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='plies' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='min_games' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='win_points' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='draw_points' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='loss_points' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='480'>
<var-decl name='without_white' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='488'>
<var-decl name='without_black' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_polyglot' type-id='d716bcb9' id='5ecfc116'/>
<typedef-decl name='bg_polyglot_builder' type-id='0d1163fd' id='dbaf891a'/>
<typedef-decl name='bg_polyglot_builder_options' type-id='bdbfcfe8' id='37942abb'/>
<pointer-type-def type-id='5ecfc116' size-in-bits='64' id='27c9b911'/>
<pointer-type-def type-id='27c9b911' size-in-bits='64' id='dd8e97e1'/>
<pointer-type-def type-id='dbaf891a' size-in-bits='64' id='71685a8d'/>
<pointer-type-def type-id='71685a8d' size-in-bits='64' id='2e46b4e5'/>
<qualified-type-def type-id='dbaf891a' const='yes' id='6128ad2a'/>
<pointer-type-def type-id='6128ad2a' size-in-bits='64' id='f3085700'/>
<qualified-type-def type-id='37942abb' const='yes' id='1209018b'/>
<pointer-type-def type-id='1209018b' size-in-bits='64' id='052d9073'/>
<class-decl name='bg_polyglot' is-struct='yes' visibility='default' is-declaration-only='yes' id='d716bcb9'/>
<class-decl name='bg_polyglot_builder' is-struct='yes' visibility='default' is-declaration-only='yes' id='0d1163fd'/>
<function-decl name='bg_polyglot_builder_create' mangled-name='bg_polyglot_builder_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_builder_create'>
<parameter type-id='052d9073'/>
<parameter type-id='2e46b4e5'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_builder_destroy' mangled-name='bg_polyglot_builder_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_builder_destroy'>
<parameter type-id='71685a8d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_polyglot_builder_clone' mangled-name='bg_polyglot_builder_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_builder_clone'>
<parameter type-id='f3085700'/>
<parameter type-id='2e46b4e5'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_builder_add' mangled-name='bg_polyglot_builder_add' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_builder_add'>
<parameter type-id='71685a8d'/>
<parameter type-id='f6c80d26'/>
<parameter type-id='4c54c121'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_build' mangled-name='bg_polyglot_build' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_build'>
<parameter type-id='f3085700'/>
<parameter type-id='dd8e97e1'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='key.c' language='LANG_C99'>
<function-decl name='bg_polyglot_key' mangled-name='bg_polyglot_key' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_key'>
<parameter type-id='f6c80d26'/>
<return type-id='9c313c2d'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='merge.c' language='LANG_C99'>
<qualified-type-def type-id='5ecfc116' const='yes' id='58a5f5c6'/>
<pointer-type-def type-id='58a5f5c6' size-in-bits='64' id='79422284'/>
<function-decl name='bg_polyglot_merge' mangled-name='bg_polyglot_merge' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_merge'>
<parameter type-id='79422284'/>
<parameter type-id='79422284'/>
<parameter type-id='dd8e97e1'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='polyglot.c' language='LANG_C99'>
<class-decl name='bg_polyglot_entry' size-in-bits='64' is-struct='yes' visibility='default' id='a0d1de9a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='move' type-id='626e9485' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='weight' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_polyglot_options' size-in-bits='256' is-struct='yes' visibility='default' id='69cc6f9c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_polyglot_entry' type-id='a0d1de9a' id='6ac0de95'/>
<typedef-decl name='bg_polyglot_options' type-id='69cc6f9c' id='7bdd278f'/>
<pointer-type-def type-id='6ac0de95' size-in-bits='64' id='8c7db8a8'/>
<qualified-type-def type-id='7bdd278f' const='yes' id='7e9ce9bf'/>
<pointer-type-def type-id='7e9ce9bf' size-in-bits='64' id='e603b58f'/>
<function-decl name='bg_polyglot_load_memory' mangled-name='bg_polyglot_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_load_memory'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='e603b58f'/>
<parameter type-id='dd8e97e1'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_load_file' mangled-name='bg_polyglot_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_load_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='e603b58f'/>
<parameter type-id='dd8e97e1'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_clone' mangled-name='bg_polyglot_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_clone'>
<parameter type-id='79422284'/>
<parameter type-id='dd8e97e1'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_polyglot_destroy' mangled-name='bg_polyglot_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_destroy'>
<parameter type-id='27c9b911'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_polyglot_data' mangled-name='bg_polyglot_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_data'>
<parameter type-id='79422284'/>
<return type-id='eaa32e2f'/>
</function-decl>
<function-decl name='bg_polyglot_size' mangled-name='bg_polyglot_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_size'>
<parameter type-id='79422284'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_polyglot_moves' mangled-name='bg_polyglot_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_moves'>
<parameter type-id='79422284'/>
<parameter type-id='f6c80d26'/>
<parameter type-id='8c7db8a8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_polyglot_choose' mangled-name='bg_polyglot_choose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_polyglot_choose'>
<parameter type-id='79422284'/>
<parameter type-id='f6c80d26'/>
<parameter type-id='9c313c2d'/>
<return type-id='626e9485'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='engine.c' language='LANG_C99'>
<class-decl name='bg_chess' is-struct='yes' visibility='default' is-declaration-only='yes' id='78c8ca9d'/>
<function-decl name='bg_chess_game_sized' mangled-name='bg_chess_game_sized' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_game_sized'>
<parameter type-id='b59d7dce'/>
<return type-id='ad54b670'/>
</function-decl>
<function-decl name='bg_chess_game' mangled-name='bg_chess_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_game'>
<return type-id='ad54b670'/>
</function-decl>
<function-decl name='bg_chess_evaluate' mangled-name='bg_chess_evaluate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_evaluate'>
<parameter type-id='f6c80d26'/>
<return type-id='95e97e5e'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='diagram.c' language='LANG_C99'>
<class-decl name='bg_chess_diagram_options' size-in-bits='128' is-struct='yes' visibility='default' id='147d79c6'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='flipped' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='72'>
<var-decl name='unicode' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='80'>
<var-decl name='color' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_chess_diagram_options' type-id='147d79c6' id='6249fd5f'/>
<qualified-type-def type-id='6249fd5f' const='yes' id='34a35bcf'/>
<pointer-type-def type-id='34a35bcf' size-in-bits='64' id='c229a97f'/>
<function-decl name='bg_chess_write_diagram' mangled-name='bg_chess_write_diagram' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_diagram'>
<parameter type-id='f6c80d26'/>
<parameter type-id='c229a97f'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='epd.c' language='LANG_C99'>
<class-decl name='bg_epd_options' size-in-bits='256' is-struct='yes' visibility='default' id='bca58e1f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_epd' type-id='a5b0d366' id='79562143'/>
<typedef-decl name='bg_epd_options' type-id='bca58e1f' id='67cd4aca'/>
<pointer-type-def type-id='79562143' size-in-bits='64' id='42872e0c'/>
<pointer-type-def type-id='42872e0c' size-in-bits='64' id='e0cda5d2'/>
<qualified-type-def type-id='79562143' const='yes' id='097b7453'/>
<pointer-type-def type-id='097b7453' size-in-bits='64' id='66585a7b'/>
<qualified-type-def type-id='67cd4aca' const='yes' id='61fc871a'/>
<pointer-type-def type-id='61fc871a' size-in-bits='64' id='7088d090'/>
<function-decl name='bg_epd_create' mangled-name='bg_epd_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_create'>
<parameter type-id='7088d090'/>
<parameter type-id='e0cda5d2'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_epd_clone' mangled-name='bg_epd_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_clone'>
<parameter type-id='66585a7b'/>
<parameter type-id='e0cda5d2'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_epd_destroy' mangled-name='bg_epd_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_destroy'>
<parameter type-id='42872e0c'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_epd_opcode' mangled-name='bg_epd_opcode' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_opcode'>
<parameter type-id='66585a7b'/>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_epd_operand' mangled-name='bg_epd_operand' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_operand'>
<parameter type-id='66585a7b'/>
<parameter type-id='80f4b756'/>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_epd_set' mangled-name='bg_epd_set' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_set'>
<parameter type-id='42872e0c'/>
<parameter type-id='80f4b756'/>
<parameter type-id='13956559'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_epd_remove' mangled-name='bg_epd_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_remove'>
<parameter type-id='42872e0c'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_epd' is-struct='yes' visibility='default' is-declaration-only='yes' id='a5b0d366'/>
</abi-instr>
<abi-instr address-size='64' path='epd_text.c' language='LANG_C99'>
<function-decl name='bg_epd_parse' mangled-name='bg_epd_parse' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_parse'>
<parameter type-id='42872e0c'/>
<parameter type-id='52320d2d'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_epd_write' mangled-name='bg_epd_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_write'>
<parameter type-id='66585a7b'/>
<parameter type-id='f6c80d26'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_epd_moves' mangled-name='bg_epd_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_epd_moves'>
<parameter type-id='66585a7b'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f6c80d26'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='fen.c' language='LANG_C99'>
<function-decl name='bg_chess_set_fen' mangled-name='bg_chess_set_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_set_fen'>
<parameter type-id='52320d2d'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_set_fen' mangled-name='bg_chess_setup_set_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_set_fen'>
<parameter type-id='dd624903'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_write_fen' mangled-name='bg_chess_write_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_fen'>
<parameter type-id='f6c80d26'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_write_fen' mangled-name='bg_chess_setup_write_fen' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_write_fen'>
<parameter type-id='b4e25fa4'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='move_reader.c' language='LANG_C99'>
<function-decl name='bg_chess_parse_move' mangled-name='bg_chess_parse_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_parse_move'>
<parameter type-id='f6c80d26'/>
<parameter type-id='80f4b756'/>
<parameter type-id='217f62f8'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_play_text' mangled-name='bg_chess_play_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_play_text'>
<parameter type-id='52320d2d'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='move_writer.c' language='LANG_C99'>
<enum-decl name='bg_chess_notation' id='9ce95df7'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_CHESS_UCI' value='0'/>
<enumerator name='BG_CHESS_SAN' value='1'/>
<enumerator name='BG_CHESS_LAN' value='2'/>
<enumerator name='BG_CHESS_NUMBERED_SAN' value='3'/>
</enum-decl>
<typedef-decl name='bg_chess_notation' type-id='9ce95df7' id='47eec51b'/>
<function-decl name='bg_chess_write_move' mangled-name='bg_chess_write_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_move'>
<parameter type-id='f6c80d26'/>
<parameter type-id='626e9485'/>
<parameter type-id='47eec51b'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_write_line' mangled-name='bg_chess_write_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_line'>
<parameter type-id='f6c80d26'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='47eec51b'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_write_history' mangled-name='bg_chess_write_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_history'>
<parameter type-id='f6c80d26'/>
<parameter type-id='47eec51b'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='svg.c' language='LANG_C99'>
<class-decl name='bg_svg_mark' size-in-bits='96' is-struct='yes' visibility='default' id='59cb1e71'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='from' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='to' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='color' type-id='8f92235e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_svg_options' size-in-bits='384' is-struct='yes' visibility='default' id='5dda148e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='title' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='marks' type-id='e1f041dc' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mark_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='pixels' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='flipped' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='296'>
<var-decl name='no_coordinates' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='304'>
<var-decl name='no_last_move' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='312'>
<var-decl name='move_numbers' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='threats' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_svg_mark' type-id='59cb1e71' id='5078444e'/>
<typedef-decl name='bg_svg_options' type-id='5dda148e' id='01cc2f5f'/>
<qualified-type-def type-id='5078444e' const='yes' id='4c06501e'/>
<pointer-type-def type-id='4c06501e' size-in-bits='64' id='e1f041dc'/>
<qualified-type-def type-id='01cc2f5f' const='yes' id='3808874f'/>
<pointer-type-def type-id='3808874f' size-in-bits='64' id='9a6d23ff'/>
<function-decl name='bg_chess_write_svg' mangled-name='bg_chess_write_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_write_svg'>
<parameter type-id='f6c80d26'/>
<parameter type-id='9a6d23ff'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_write_svg' mangled-name='bg_chess_setup_write_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_write_svg'>
<parameter type-id='b4e25fa4'/>
<parameter type-id='9a6d23ff'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='annotations.c' language='LANG_C99'>
<typedef-decl name='bg_pgn' type-id='339c5a6c' id='74f1af39'/>
<typedef-decl name='bg_pgn_node' type-id='8f92235e' id='257a192e'/>
<pointer-type-def type-id='74f1af39' size-in-bits='64' id='a87d66ea'/>
<qualified-type-def type-id='74f1af39' const='yes' id='dfc2b489'/>
<pointer-type-def type-id='dfc2b489' size-in-bits='64' id='e2825c99'/>
<qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
<pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
<pointer-type-def type-id='b96825af' size-in-bits='64' id='ae3e8ca6'/>
<function-decl name='bg_pgn_comment' mangled-name='bg_pgn_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_comment'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_pgn_preface' mangled-name='bg_pgn_preface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_preface'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_pgn_set_comment' mangled-name='bg_pgn_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_comment'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_set_preface' mangled-name='bg_pgn_set_preface' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_preface'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_nags' mangled-name='bg_pgn_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_nags'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='ae3e8ca6'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_pgn_set_nags' mangled-name='bg_pgn_set_nags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_nags'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='9f7200cf'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_pgn' is-struct='yes' visibility='default' is-declaration-only='yes' id='339c5a6c'/>
</abi-instr>
<abi-instr address-size='64' path='commands.c' language='LANG_C99'>
<pointer-type-def type-id='5078444e' size-in-bits='64' id='95820cc9'/>
<pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
<function-decl name='bg_pgn_clock' mangled-name='bg_pgn_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_clock'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='5d6479ae'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_pgn_set_clock' mangled-name='bg_pgn_set_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_clock'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='9c313c2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_elapsed' mangled-name='bg_pgn_elapsed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_elapsed'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='5d6479ae'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_pgn_set_elapsed' mangled-name='bg_pgn_set_elapsed' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_elapsed'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='9c313c2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_evaluation' mangled-name='bg_pgn_evaluation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_evaluation'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='7292109c'/>
<parameter type-id='7292109c'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_pgn_depth' mangled-name='bg_pgn_depth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_depth'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_pgn_set_evaluation' mangled-name='bg_pgn_set_evaluation' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_evaluation'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='95e97e5e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_set_score' mangled-name='bg_pgn_set_score' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_score'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='95e97e5e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_set_depth' mangled-name='bg_pgn_set_depth' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_depth'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='95e97e5e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_marks' mangled-name='bg_pgn_marks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_marks'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='95820cc9'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_pgn_set_marks' mangled-name='bg_pgn_set_marks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_marks'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='e1f041dc'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='game.c' language='LANG_C99'>
<class-decl name='bg_pgn_options' size-in-bits='256' is-struct='yes' visibility='default' id='87e50c91'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_pgn_options' type-id='87e50c91' id='6583321c'/>
<pointer-type-def type-id='a87d66ea' size-in-bits='64' id='fd68c040'/>
<qualified-type-def type-id='6583321c' const='yes' id='3aad2dec'/>
<pointer-type-def type-id='3aad2dec' size-in-bits='64' id='249f0eb2'/>
<function-decl name='bg_pgn_create' mangled-name='bg_pgn_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_create'>
<parameter type-id='249f0eb2'/>
<parameter type-id='fd68c040'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_clone' mangled-name='bg_pgn_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_clone'>
<parameter type-id='e2825c99'/>
<parameter type-id='fd68c040'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_destroy' mangled-name='bg_pgn_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_destroy'>
<parameter type-id='a87d66ea'/>
<return type-id='48b5725f'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='reader.c' language='LANG_C99'>
<class-decl name='bg_pgn_reader_options' size-in-bits='640' is-struct='yes' visibility='default' id='0f0bc133'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='main_line_only' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='encoding' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='warn' type-id='9937b18f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='cut_at_bad_move' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='threads' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_pgn_reader' type-id='b8185502' id='216629cd'/>
<typedef-decl name='bg_pgn_reader_options' type-id='0f0bc133' id='107107b8'/>
<typedef-decl name='bg_pgn_source' type-id='808642ac' id='60898aef'/>
<pointer-type-def type-id='216629cd' size-in-bits='64' id='48461770'/>
<pointer-type-def type-id='48461770' size-in-bits='64' id='2056c2ae'/>
<pointer-type-def type-id='60898aef' size-in-bits='64' id='7f0067e2'/>
<qualified-type-def type-id='0331007e' const='yes' id='467ccf4e'/>
<pointer-type-def type-id='467ccf4e' size-in-bits='64' id='5a7a7a6c'/>
<pointer-type-def type-id='e2825c99' size-in-bits='64' id='4637edc9'/>
<qualified-type-def type-id='216629cd' const='yes' id='62f3fedd'/>
<pointer-type-def type-id='62f3fedd' size-in-bits='64' id='bd1a5ed5'/>
<qualified-type-def type-id='107107b8' const='yes' id='4393e608'/>
<pointer-type-def type-id='4393e608' size-in-bits='64' id='83d34786'/>
<pointer-type-def type-id='48457c1b' size-in-bits='64' id='9937b18f'/>
<function-decl name='bg_pgn_open_stream' mangled-name='bg_pgn_open_stream' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_open_stream'>
<parameter type-id='7f0067e2'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='83d34786'/>
<parameter type-id='2056c2ae'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_open_memory' mangled-name='bg_pgn_open_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_open_memory'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='83d34786'/>
<parameter type-id='2056c2ae'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_open_file' mangled-name='bg_pgn_open_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_open_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='83d34786'/>
<parameter type-id='2056c2ae'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_reader_destroy' mangled-name='bg_pgn_reader_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_reader_destroy'>
<parameter type-id='48461770'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_pgn_reader_position' mangled-name='bg_pgn_reader_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_reader_position'>
<parameter type-id='bd1a5ed5'/>
<return type-id='f6c80d26'/>
</function-decl>
<function-decl name='bg_pgn_reader_line' mangled-name='bg_pgn_reader_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_reader_line'>
<parameter type-id='bd1a5ed5'/>
<return type-id='9c313c2d'/>
</function-decl>
<function-decl name='bg_pgn_read_tags' mangled-name='bg_pgn_read_tags' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_read_tags'>
<parameter type-id='48461770'/>
<parameter type-id='4637edc9'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_read_moves' mangled-name='bg_pgn_read_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_read_moves'>
<parameter type-id='48461770'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_read' mangled-name='bg_pgn_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_read'>
<parameter type-id='48461770'/>
<parameter type-id='4637edc9'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_pgn_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='b8185502'/>
<function-type size-in-bits='64' id='808642ac'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='48457c1b'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='5a7a7a6c'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='start.c' language='LANG_C99'>
<function-decl name='bg_pgn_set_history' mangled-name='bg_pgn_set_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_history'>
<parameter type-id='a87d66ea'/>
<parameter type-id='f6c80d26'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_set_setup' mangled-name='bg_pgn_set_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_setup'>
<parameter type-id='a87d66ea'/>
<parameter type-id='b4e25fa4'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_get_setup' mangled-name='bg_pgn_get_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_get_setup'>
<parameter type-id='e2825c99'/>
<parameter type-id='dd624903'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='tags.c' language='LANG_C99'>
<function-decl name='bg_pgn_tag' mangled-name='bg_pgn_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_tag'>
<parameter type-id='e2825c99'/>
<parameter type-id='80f4b756'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_pgn_tag_name' mangled-name='bg_pgn_tag_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_tag_name'>
<parameter type-id='e2825c99'/>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_pgn_result' mangled-name='bg_pgn_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_result'>
<parameter type-id='e2825c99'/>
<return type-id='4c54c121'/>
</function-decl>
<function-decl name='bg_pgn_set_tag' mangled-name='bg_pgn_set_tag' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_set_tag'>
<parameter type-id='a87d66ea'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='variations.c' language='LANG_C99'>
<pointer-type-def type-id='257a192e' size-in-bits='64' id='6e67e4b9'/>
<function-decl name='bg_pgn_move' mangled-name='bg_pgn_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_move'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_pgn_next' mangled-name='bg_pgn_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_next'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='257a192e'/>
</function-decl>
<function-decl name='bg_pgn_alternative' mangled-name='bg_pgn_alternative' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_alternative'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='257a192e'/>
</function-decl>
<function-decl name='bg_pgn_previous' mangled-name='bg_pgn_previous' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_previous'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<return type-id='257a192e'/>
</function-decl>
<function-decl name='bg_pgn_last' mangled-name='bg_pgn_last' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_last'>
<parameter type-id='e2825c99'/>
<return type-id='257a192e'/>
</function-decl>
<function-decl name='bg_pgn_find' mangled-name='bg_pgn_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_find'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='626e9485'/>
<return type-id='257a192e'/>
</function-decl>
<function-decl name='bg_pgn_position' mangled-name='bg_pgn_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_position'>
<parameter type-id='e2825c99'/>
<parameter type-id='257a192e'/>
<parameter type-id='52320d2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_add_line' mangled-name='bg_pgn_add_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_add_line'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='6e67e4b9'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_add_move' mangled-name='bg_pgn_add_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_add_move'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<parameter type-id='626e9485'/>
<parameter type-id='6e67e4b9'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_promote' mangled-name='bg_pgn_promote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_promote'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_demote' mangled-name='bg_pgn_demote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_demote'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_pgn_remove' mangled-name='bg_pgn_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_remove'>
<parameter type-id='a87d66ea'/>
<parameter type-id='257a192e'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='writer.c' language='LANG_C99'>
<function-decl name='bg_pgn_write' mangled-name='bg_pgn_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_pgn_write'>
<parameter type-id='e2825c99'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='editor.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='4dc9ea25' size-in-bits='512' id='964c3cda'>
<subrange length='64' type-id='7ff19f0f' id='b10be967'/>
</array-type-def>
<enum-decl name='bg_color' id='ee0b7ecb'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_WHITE' value='0'/>
<enumerator name='BG_BLACK' value='1'/>
</enum-decl>
<class-decl name='bg_chess_setup' size-in-bits='832' is-struct='yes' visibility='default' id='de06d113'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='pieces' type-id='964c3cda' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='castling_rooks' type-id='0592e759' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='side_to_move' type-id='15b3be0f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='672'>
<var-decl name='en_passant' type-id='5ff34166' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='halfmove_clock' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='736'>
<var-decl name='move_number' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='chess960' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
<typedef-decl name='bg_bitboard' type-id='9c313c2d' id='0592e759'/>
<typedef-decl name='bg_chess_piece' type-id='b96825af' id='4dc9ea25'/>
<typedef-decl name='bg_chess_setup' type-id='de06d113' id='a88c3ad6'/>
<typedef-decl name='bg_chess_square' type-id='95e97e5e' id='5ff34166'/>
<typedef-decl name='bg_color' type-id='ee0b7ecb' id='15b3be0f'/>
<typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<pointer-type-def type-id='a88c3ad6' size-in-bits='64' id='dd624903'/>
<qualified-type-def type-id='a88c3ad6' const='yes' id='e2677866'/>
<pointer-type-def type-id='e2677866' size-in-bits='64' id='b4e25fa4'/>
<function-decl name='bg_chess_setup_put' mangled-name='bg_chess_setup_put' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_put'>
<parameter type-id='dd624903'/>
<parameter type-id='5ff34166'/>
<parameter type-id='4dc9ea25'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_remove' mangled-name='bg_chess_setup_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_remove'>
<parameter type-id='dd624903'/>
<parameter type-id='5ff34166'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_clear' mangled-name='bg_chess_setup_clear' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_clear'>
<parameter type-id='dd624903'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_mirror' mangled-name='bg_chess_setup_mirror' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_mirror'>
<parameter type-id='dd624903'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_setup_attackers' mangled-name='bg_chess_setup_attackers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_attackers'>
<parameter type-id='b4e25fa4'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='5ff34166'/>
<return type-id='0592e759'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='faults.c' language='LANG_C99'>
<enum-decl name='bg_chess_fault' id='37116f53'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_CHESS_NO_WHITE_KING' value='1'/>
<enumerator name='BG_CHESS_NO_BLACK_KING' value='2'/>
<enumerator name='BG_CHESS_TOO_MANY_KINGS' value='4'/>
<enumerator name='BG_CHESS_TOO_MANY_WHITE_PAWNS' value='8'/>
<enumerator name='BG_CHESS_TOO_MANY_BLACK_PAWNS' value='16'/>
<enumerator name='BG_CHESS_TOO_MANY_WHITE_PIECES' value='32'/>
<enumerator name='BG_CHESS_TOO_MANY_BLACK_PIECES' value='64'/>
<enumerator name='BG_CHESS_PAWN_ON_BACK_RANK' value='128'/>
<enumerator name='BG_CHESS_OPPOSITE_CHECK' value='256'/>
<enumerator name='BG_CHESS_TOO_MANY_CHECKERS' value='512'/>
<enumerator name='BG_CHESS_IMPOSSIBLE_CHECK' value='1024'/>
<enumerator name='BG_CHESS_BAD_CASTLING' value='2048'/>
<enumerator name='BG_CHESS_BAD_EN_PASSANT' value='4096'/>
</enum-decl>
<typedef-decl name='bg_chess_fault' type-id='37116f53' id='dbcb371f'/>
<function-decl name='bg_chess_setup_faults' mangled-name='bg_chess_setup_faults' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_setup_faults'>
<parameter type-id='b4e25fa4'/>
<parameter type-id='90421557'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_fault_text' mangled-name='bg_chess_fault_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_fault_text'>
<parameter type-id='dbcb371f'/>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='moves.c' language='LANG_C99'>
<enum-decl name='bg_chess_type' id='89818749'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_CHESS_NONE' value='0'/>
<enumerator name='BG_CHESS_PAWN' value='1'/>
<enumerator name='BG_CHESS_KNIGHT' value='2'/>
<enumerator name='BG_CHESS_BISHOP' value='3'/>
<enumerator name='BG_CHESS_ROOK' value='4'/>
<enumerator name='BG_CHESS_QUEEN' value='5'/>
<enumerator name='BG_CHESS_KING' value='6'/>
</enum-decl>
<typedef-decl name='bg_chess' type-id='78c8ca9e' id='39457cf8'/>
<typedef-decl name='bg_chess_type' type-id='89818749' id='60a93d6d'/>
<qualified-type-def type-id='39457cf8' const='yes' id='6fc60e28'/>
<pointer-type-def type-id='6fc60e28' size-in-bits='64' id='f6c80d26'/>
<function-decl name='bg_chess_moves' mangled-name='bg_chess_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_moves'>
<parameter type-id='f6c80d26'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_noisy_moves' mangled-name='bg_chess_noisy_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_noisy_moves'>
<parameter type-id='f6c80d26'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_quiet_moves' mangled-name='bg_chess_quiet_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_quiet_moves'>
<parameter type-id='f6c80d26'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_count_moves' mangled-name='bg_chess_count_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_count_moves'>
<parameter type-id='f6c80d26'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_is_legal' mangled-name='bg_chess_is_legal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_is_legal'>
<parameter type-id='f6c80d26'/>
<parameter type-id='626e9485'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_chess_find_move' mangled-name='bg_chess_find_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_find_move'>
<parameter type-id='f6c80d26'/>
<parameter type-id='5ff34166'/>
<parameter type-id='5ff34166'/>
<parameter type-id='60a93d6d'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_chess_gives_check' mangled-name='bg_chess_gives_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_gives_check'>
<parameter type-id='f6c80d26'/>
<parameter type-id='626e9485'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_chess_captured' mangled-name='bg_chess_captured' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_captured'>
<parameter type-id='f6c80d26'/>
<parameter type-id='626e9485'/>
<return type-id='60a93d6d'/>
</function-decl>
<function-decl name='bg_chess_exchange' mangled-name='bg_chess_exchange' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_exchange'>
<parameter type-id='f6c80d26'/>
<parameter type-id='626e9485'/>
<return type-id='95e97e5e'/>
</function-decl>
<class-decl name='bg_chess' is-struct='yes' visibility='default' is-declaration-only='yes' id='78c8ca9e'/>
</abi-instr>
<abi-instr address-size='64' path='outcome.c' language='LANG_C99'>
<enum-decl name='bg_chess_ending' id='745a182a'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_CHESS_NO_ENDING' value='0'/>
<enumerator name='BG_CHESS_CHECKMATE' value='1'/>
<enumerator name='BG_CHESS_STALEMATE' value='2'/>
<enumerator name='BG_CHESS_INSUFFICIENT_MATERIAL' value='3'/>
<enumerator name='BG_CHESS_FIVEFOLD_REPETITION' value='4'/>
<enumerator name='BG_CHESS_SEVENTY_FIVE_MOVES' value='5'/>
<enumerator name='BG_CHESS_THREEFOLD_REPETITION' value='6'/>
<enumerator name='BG_CHESS_FIFTY_MOVES' value='7'/>
</enum-decl>
<typedef-decl name='bg_chess_ending' type-id='745a182a' id='c05285b6'/>
<function-decl name='bg_chess_repetitions' mangled-name='bg_chess_repetitions' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_repetitions'>
<parameter type-id='f6c80d26'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_cannot_mate' mangled-name='bg_chess_cannot_mate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_cannot_mate'>
<parameter type-id='f6c80d26'/>
<parameter type-id='15b3be0f'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_chess_get_ending' mangled-name='bg_chess_get_ending' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_get_ending'>
<parameter type-id='f6c80d26'/>
<return type-id='c05285b6'/>
</function-decl>
<function-decl name='bg_chess_can_claim_draw' mangled-name='bg_chess_can_claim_draw' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_can_claim_draw'>
<parameter type-id='f6c80d26'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_chess_result' mangled-name='bg_chess_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_result'>
<parameter type-id='f6c80d26'/>
<return type-id='4c54c121'/>
</function-decl>
<function-decl name='bg_chess_ending_text' mangled-name='bg_chess_ending_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_ending_text'>
<parameter type-id='c05285b6'/>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='perft.c' language='LANG_C99'>
<class-decl name='bg_chess_perft_options' size-in-bits='576' is-struct='yes' visibility='default' id='22033916'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='threads' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='table_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='progress' type-id='468aca2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='divide' type-id='0bbd130e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='plain' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_chess_perft_options' type-id='22033916' id='2e35402f'/>
<qualified-type-def type-id='2e35402f' const='yes' id='62fd181f'/>
<pointer-type-def type-id='62fd181f' size-in-bits='64' id='096d1b6f'/>
<pointer-type-def type-id='30039ca9' size-in-bits='64' id='468aca2d'/>
<function-decl name='bg_chess_perft' mangled-name='bg_chess_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_perft'>
<parameter type-id='f6c80d26'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='096d1b6f'/>
<parameter type-id='5d6479ae'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-type size-in-bits='64' id='30039ca9'>
<parameter type-id='a0eb0f08'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='9b3b543e'>
<parameter type-id='eaa32e2f'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='d750a654'>
<parameter type-id='626e9485'/>
<parameter type-id='9c313c2d'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='position.c' language='LANG_C99'>
<class-decl name='bg_chess_options' size-in-bits='320' is-struct='yes' visibility='default' id='547ad4c8'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='chess960' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_chess_options' type-id='547ad4c8' id='75e5fc45'/>
<pointer-type-def type-id='39457cf8' size-in-bits='64' id='52320d2d'/>
<pointer-type-def type-id='52320d2d' size-in-bits='64' id='6bca8205'/>
<qualified-type-def type-id='75e5fc45' const='yes' id='73037c75'/>
<pointer-type-def type-id='73037c75' size-in-bits='64' id='6d7cc98d'/>
<function-decl name='bg_chess_create' mangled-name='bg_chess_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_create'>
<parameter type-id='6d7cc98d'/>
<parameter type-id='6bca8205'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_clone' mangled-name='bg_chess_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_clone'>
<parameter type-id='f6c80d26'/>
<parameter type-id='6bca8205'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_destroy' mangled-name='bg_chess_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_destroy'>
<parameter type-id='52320d2d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_chess_set_user_data' mangled-name='bg_chess_set_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_set_user_data'>
<parameter type-id='52320d2d'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_chess_user_data' mangled-name='bg_chess_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_user_data'>
<parameter type-id='f6c80d26'/>
<return type-id='eaa32e2f'/>
</function-decl>
<function-decl name='bg_chess_reserve' mangled-name='bg_chess_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_reserve'>
<parameter type-id='52320d2d'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_play_unchecked' mangled-name='bg_chess_play_unchecked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_play_unchecked'>
<parameter type-id='52320d2d'/>
<parameter type-id='626e9485'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_play' mangled-name='bg_chess_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_play'>
<parameter type-id='52320d2d'/>
<parameter type-id='626e9485'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_play_null' mangled-name='bg_chess_play_null' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_play_null'>
<parameter type-id='52320d2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_undo_unchecked' mangled-name='bg_chess_undo_unchecked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_undo_unchecked'>
<parameter type-id='52320d2d'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_chess_undo' mangled-name='bg_chess_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_undo'>
<parameter type-id='52320d2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_plies' mangled-name='bg_chess_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_plies'>
<parameter type-id='f6c80d26'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_chess_move_at' mangled-name='bg_chess_move_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_at'>
<parameter type-id='f6c80d26'/>
<parameter type-id='b59d7dce'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_chess_last_move' mangled-name='bg_chess_last_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_last_move'>
<parameter type-id='f6c80d26'/>
<return type-id='626e9485'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='queries.c' language='LANG_C99'>
<function-decl name='bg_chess_side_to_move' mangled-name='bg_chess_side_to_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_side_to_move'>
<parameter type-id='f6c80d26'/>
<return type-id='15b3be0f'/>
</function-decl>
<function-decl name='bg_chess_is_chess960' mangled-name='bg_chess_is_chess960' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_is_chess960'>
<parameter type-id='f6c80d26'/>
<return type-id='c894953d'/>
</function-decl>
<function-decl name='bg_chess_piece_at' mangled-name='bg_chess_piece_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_piece_at'>
<parameter type-id='f6c80d26'/>
<parameter type-id='5ff34166'/>
<return type-id='4dc9ea25'/>
</function-decl>
<function-decl name='bg_chess_occupied' mangled-name='bg_chess_occupied' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_occupied'>
<parameter type-id='f6c80d26'/>
<parameter type-id='15b3be0f'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_pieces' mangled-name='bg_chess_pieces' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_pieces'>
<parameter type-id='f6c80d26'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='60a93d6d'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_castling_rooks' mangled-name='bg_chess_castling_rooks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_castling_rooks'>
<parameter type-id='f6c80d26'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_en_passant' mangled-name='bg_chess_en_passant' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_en_passant'>
<parameter type-id='f6c80d26'/>
<return type-id='5ff34166'/>
</function-decl>
<function-decl name='bg_chess_halfmove_clock' mangled-name='bg_chess_halfmove_clock' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_halfmove_clock'>
<parameter type-id='f6c80d26'/>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='bg_chess_move_number' mangled-name='bg_chess_move_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_number'>
<parameter type-id='f6c80d26'/>
<return type-id='8f92235e'/>
</function-decl>
<function-decl name='bg_chess_hash' mangled-name='bg_chess_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_hash'>
<parameter type-id='f6c80d26'/>
<return type-id='9c313c2d'/>
</function-decl>
<function-decl name='bg_chess_attacks' mangled-name='bg_chess_attacks' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_attacks'>
<parameter type-id='4dc9ea25'/>
<parameter type-id='5ff34166'/>
<parameter type-id='0592e759'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_attackers' mangled-name='bg_chess_attackers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_attackers'>
<parameter type-id='f6c80d26'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='5ff34166'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_checkers' mangled-name='bg_chess_checkers' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_checkers'>
<parameter type-id='f6c80d26'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_pinned' mangled-name='bg_chess_pinned' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_pinned'>
<parameter type-id='f6c80d26'/>
<parameter type-id='15b3be0f'/>
<return type-id='0592e759'/>
</function-decl>
<function-decl name='bg_chess_pin_ray' mangled-name='bg_chess_pin_ray' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_pin_ray'>
<parameter type-id='f6c80d26'/>
<parameter type-id='5ff34166'/>
<return type-id='0592e759'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='setup.c' language='LANG_C99'>
<function-decl name='bg_chess_set_setup' mangled-name='bg_chess_set_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_set_setup'>
<parameter type-id='52320d2d'/>
<parameter type-id='b4e25fa4'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_get_setup' mangled-name='bg_chess_get_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_get_setup'>
<parameter type-id='f6c80d26'/>
<parameter type-id='dd624903'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='starts.c' language='LANG_C99'>
<function-decl name='bg_chess_reset' mangled-name='bg_chess_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_reset'>
<parameter type-id='52320d2d'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_reset_chess960' mangled-name='bg_chess_reset_chess960' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_reset_chess960'>
<parameter type-id='52320d2d'/>
<parameter type-id='95e97e5e'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_chess_chess960_number' mangled-name='bg_chess_chess960_number' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_chess960_number'>
<parameter type-id='f6c80d26'/>
<return type-id='95e97e5e'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='engine.c' language='LANG_C99'>
<function-decl name='bg_gomoku_game_sized' mangled-name='bg_gomoku_game_sized' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_game_sized'>
<parameter type-id='b59d7dce'/>
<return type-id='ad54b670'/>
</function-decl>
<function-decl name='bg_gomoku_game' mangled-name='bg_gomoku_game' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_game'>
<return type-id='ad54b670'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='evaluate.c' language='LANG_C99'>
<function-decl name='bg_gomoku_evaluate' mangled-name='bg_gomoku_evaluate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_evaluate'>
<parameter type-id='136b4808'/>
<return type-id='95e97e5e'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='reader.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
<subrange length='128' type-id='7ff19f0f' id='1eb1687a'/>
</array-type-def>
<enum-decl name='bg_gomoku_format' id='e9316894'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_MOVE_STRING' value='0'/>
<enumerator name='BG_GOMOKU_PSQ' value='1'/>
<enumerator name='BG_GOMOKU_SGF' value='2'/>
<enumerator name='BG_GOMOKU_OFFSETS' value='3'/>
<enumerator name='BG_GOMOKU_REC' value='4'/>
</enum-decl>
<class-decl name='bg_gomoku_record' size-in-bits='2240' is-struct='yes' visibility='default' id='3ba829e7'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='format' type-id='ebc81510' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='result' type-id='4c54c121' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='black' type-id='e3204322' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='white' type-id='e3204322' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_gomoku_record_options' size-in-bits='384' is-struct='yes' visibility='default' id='14d29e76'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='index' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='keep_rule' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='encoding' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='warn' type-id='9937b18f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_gomoku_format' type-id='e9316894' id='ebc81510'/>
<typedef-decl name='bg_gomoku_record' type-id='3ba829e7' id='80e5edae'/>
<typedef-decl name='bg_gomoku_record_options' type-id='14d29e76' id='2fb08cb7'/>
<pointer-type-def type-id='80e5edae' size-in-bits='64' id='650f997f'/>
<qualified-type-def type-id='2fb08cb7' const='yes' id='1bf376e7'/>
<pointer-type-def type-id='1bf376e7' size-in-bits='64' id='cd4404b7'/>
<function-decl name='bg_gomoku_read_record' mangled-name='bg_gomoku_read_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_read_record'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='cd4404b7'/>
<parameter type-id='650f997f'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='game.c' language='LANG_C99'>
<class-decl name='bg_sgf_options' size-in-bits='256' is-struct='yes' visibility='default' id='bc9db80c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_sgf' type-id='082941e9' id='b064e0ec'/>
<typedef-decl name='bg_sgf_options' type-id='bc9db80c' id='7e27e311'/>
<pointer-type-def type-id='b064e0ec' size-in-bits='64' id='5f262a21'/>
<pointer-type-def type-id='5f262a21' size-in-bits='64' id='d4142f51'/>
<qualified-type-def type-id='b064e0ec' const='yes' id='1daebc3c'/>
<pointer-type-def type-id='1daebc3c' size-in-bits='64' id='d01216a2'/>
<qualified-type-def type-id='7e27e311' const='yes' id='03c13b21'/>
<pointer-type-def type-id='03c13b21' size-in-bits='64' id='f42ff251'/>
<function-decl name='bg_sgf_create' mangled-name='bg_sgf_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_create'>
<parameter type-id='f42ff251'/>
<parameter type-id='d4142f51'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_clone' mangled-name='bg_sgf_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_clone'>
<parameter type-id='d01216a2'/>
<parameter type-id='d4142f51'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_destroy' mangled-name='bg_sgf_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_destroy'>
<parameter type-id='5f262a21'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_sgf_result' mangled-name='bg_sgf_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_result'>
<parameter type-id='d01216a2'/>
<return type-id='4c54c121'/>
</function-decl>
<class-decl name='bg_sgf' is-struct='yes' visibility='default' is-declaration-only='yes' id='082941e9'/>
</abi-instr>
<abi-instr address-size='64' path='history.c' language='LANG_C99'>
<class-decl name='bg_gomoku' is-struct='yes' visibility='default' is-declaration-only='yes' id='af221c49'/>
<function-decl name='bg_sgf_set_history' mangled-name='bg_sgf_set_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_set_history'>
<parameter type-id='5f262a21'/>
<parameter type-id='136b4808'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='properties.c' language='LANG_C99'>
<typedef-decl name='bg_sgf_node' type-id='8f92235e' id='21514291'/>
<pointer-type-def type-id='80f4b756' size-in-bits='64' id='7d3cd834'/>
<function-decl name='bg_sgf_property' mangled-name='bg_sgf_property' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_property'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_sgf_property_name' mangled-name='bg_sgf_property_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_property_name'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_sgf_values' mangled-name='bg_sgf_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_values'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<parameter type-id='7d3cd834'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_sgf_cells' mangled-name='bg_sgf_cells' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_cells'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_sgf_comment' mangled-name='bg_sgf_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_comment'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_sgf_set_values' mangled-name='bg_sgf_set_values' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_set_values'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<parameter type-id='13956559'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_set_property' mangled-name='bg_sgf_set_property' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_set_property'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_set_comment' mangled-name='bg_sgf_set_comment' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_set_comment'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_set_cells' mangled-name='bg_sgf_set_cells' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_set_cells'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='80f4b756'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='reader.c' language='LANG_C99'>
<class-decl name='bg_sgf_reader_options' size-in-bits='576' is-struct='yes' visibility='default' id='6f247968'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='board' type-id='136b4808' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='encoding' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='warn' type-id='9937b18f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='keep_rule' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_sgf_reader' type-id='18805d7d' id='c98a3482'/>
<typedef-decl name='bg_sgf_reader_options' type-id='6f247968' id='c02a10b3'/>
<pointer-type-def type-id='c98a3482' size-in-bits='64' id='274bb7fd'/>
<pointer-type-def type-id='274bb7fd' size-in-bits='64' id='b3326775'/>
<pointer-type-def type-id='d01216a2' size-in-bits='64' id='14797818'/>
<qualified-type-def type-id='c02a10b3' const='yes' id='0b14cac3'/>
<pointer-type-def type-id='0b14cac3' size-in-bits='64' id='5abb6ccb'/>
<class-decl name='bg_gomoku' is-struct='yes' visibility='default' is-declaration-only='yes' id='af221c4a'/>
<function-decl name='bg_sgf_open_memory' mangled-name='bg_sgf_open_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_open_memory'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='5abb6ccb'/>
<parameter type-id='b3326775'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_reader_destroy' mangled-name='bg_sgf_reader_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_reader_destroy'>
<parameter type-id='274bb7fd'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_sgf_read' mangled-name='bg_sgf_read' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_read'>
<parameter type-id='274bb7fd'/>
<parameter type-id='14797818'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_sgf_reader' is-struct='yes' visibility='default' is-declaration-only='yes' id='18805d7d'/>
</abi-instr>
<abi-instr address-size='64' path='replay.c' language='LANG_C99'>
<class-decl name='bg_gomoku' is-struct='yes' visibility='default' is-declaration-only='yes' id='af221c4b'/>
<function-decl name='bg_sgf_position' mangled-name='bg_sgf_position' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_position'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='5d3ffd51'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='variations.c' language='LANG_C99'>
<pointer-type-def type-id='21514291' size-in-bits='64' id='d4cdc7e4'/>
<function-decl name='bg_sgf_move' mangled-name='bg_sgf_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_move'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_sgf_next' mangled-name='bg_sgf_next' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_next'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<return type-id='21514291'/>
</function-decl>
<function-decl name='bg_sgf_alternative' mangled-name='bg_sgf_alternative' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_alternative'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<return type-id='21514291'/>
</function-decl>
<function-decl name='bg_sgf_previous' mangled-name='bg_sgf_previous' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_previous'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<return type-id='21514291'/>
</function-decl>
<function-decl name='bg_sgf_last' mangled-name='bg_sgf_last' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_last'>
<parameter type-id='d01216a2'/>
<return type-id='21514291'/>
</function-decl>
<function-decl name='bg_sgf_find' mangled-name='bg_sgf_find' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_find'>
<parameter type-id='d01216a2'/>
<parameter type-id='21514291'/>
<parameter type-id='626e9485'/>
<return type-id='21514291'/>
</function-decl>
<function-decl name='bg_sgf_add_line' mangled-name='bg_sgf_add_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_add_line'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='d4cdc7e4'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_add_move' mangled-name='bg_sgf_add_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_add_move'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<parameter type-id='626e9485'/>
<parameter type-id='d4cdc7e4'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_promote' mangled-name='bg_sgf_promote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_promote'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_demote' mangled-name='bg_sgf_demote' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_demote'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_sgf_remove' mangled-name='bg_sgf_remove' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_remove'>
<parameter type-id='5f262a21'/>
<parameter type-id='21514291'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='writer.c' language='LANG_C99'>
<function-decl name='bg_sgf_write' mangled-name='bg_sgf_write' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_sgf_write'>
<parameter type-id='d01216a2'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='svg.c' language='LANG_C99'>
<class-decl name='bg_gomoku' is-struct='yes' visibility='default' is-declaration-only='yes' id='af221c4c'/>
<function-decl name='bg_gomoku_write_svg' mangled-name='bg_gomoku_write_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_write_svg'>
<parameter type-id='136b4808'/>
<parameter type-id='9a6d23ff'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='writer.c' language='LANG_C99'>
<qualified-type-def type-id='80e5edae' const='yes' id='ab381fde'/>
<pointer-type-def type-id='ab381fde' size-in-bits='64' id='7d5a4d1c'/>
<function-decl name='bg_gomoku_write_record' mangled-name='bg_gomoku_write_record' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_write_record'>
<parameter type-id='136b4808'/>
<parameter type-id='7d5a4d1c'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='board.c' language='LANG_C99'>
<enum-decl name='bg_gomoku_rule' id='994b35b5'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_OUTER_OPEN' value='0'/>
<enumerator name='BG_GOMOKU_FREESTYLE' value='1'/>
<enumerator name='BG_GOMOKU_STANDARD' value='2'/>
<enumerator name='BG_GOMOKU_RENJU' value='3'/>
</enum-decl>
<enum-decl name='bg_gomoku_stone' id='bc4e6088'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_EMPTY' value='0'/>
<enumerator name='BG_GOMOKU_WHITE_STONE' value='1'/>
<enumerator name='BG_GOMOKU_BLACK_STONE' value='2'/>
</enum-decl>
<typedef-decl name='bg_gomoku' type-id='af221c4d' id='28101cc2'/>
<typedef-decl name='bg_gomoku_rule' type-id='994b35b5' id='a83a7ed9'/>
<typedef-decl name='bg_gomoku_stone' type-id='bc4e6088' id='e922c20c'/>
<pointer-type-def type-id='28101cc2' size-in-bits='64' id='5d3ffd51'/>
<pointer-type-def type-id='5d3ffd51' size-in-bits='64' id='46bc08a1'/>
<qualified-type-def type-id='28101cc2' const='yes' id='cdf6bcf2'/>
<pointer-type-def type-id='cdf6bcf2' size-in-bits='64' id='136b4808'/>
<function-decl name='bg_gomoku_clone' mangled-name='bg_gomoku_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_clone'>
<parameter type-id='136b4808'/>
<parameter type-id='46bc08a1'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_destroy' mangled-name='bg_gomoku_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_destroy'>
<parameter type-id='5d3ffd51'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_gomoku_set_user_data' mangled-name='bg_gomoku_set_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_set_user_data'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_gomoku_user_data' mangled-name='bg_gomoku_user_data' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_user_data'>
<parameter type-id='136b4808'/>
<return type-id='eaa32e2f'/>
</function-decl>
<function-decl name='bg_gomoku_side_to_move' mangled-name='bg_gomoku_side_to_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_side_to_move'>
<parameter type-id='136b4808'/>
<return type-id='15b3be0f'/>
</function-decl>
<function-decl name='bg_gomoku_get_rule' mangled-name='bg_gomoku_get_rule' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_get_rule'>
<parameter type-id='136b4808'/>
<return type-id='a83a7ed9'/>
</function-decl>
<function-decl name='bg_gomoku_size' mangled-name='bg_gomoku_size' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_size'>
<parameter type-id='136b4808'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_gomoku_stone_at' mangled-name='bg_gomoku_stone_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_stone_at'>
<parameter type-id='136b4808'/>
<parameter type-id='626e9485'/>
<return type-id='e922c20c'/>
</function-decl>
<function-decl name='bg_gomoku_hash' mangled-name='bg_gomoku_hash' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_hash'>
<parameter type-id='136b4808'/>
<return type-id='9c313c2d'/>
</function-decl>
<function-decl name='bg_gomoku_result' mangled-name='bg_gomoku_result' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_result'>
<parameter type-id='136b4808'/>
<return type-id='4c54c121'/>
</function-decl>
<function-decl name='bg_gomoku_winning_line' mangled-name='bg_gomoku_winning_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_winning_line'>
<parameter type-id='136b4808'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<class-decl name='bg_gomoku' is-struct='yes' visibility='default' is-declaration-only='yes' id='af221c4d'/>
</abi-instr>
<abi-instr address-size='64' path='diagram.c' language='LANG_C99'>
<class-decl name='bg_gomoku_diagram_options' size-in-bits='128' is-struct='yes' visibility='default' id='4441af6a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='unicode' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='72'>
<var-decl name='color' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='80'>
<var-decl name='threats' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_gomoku_diagram_options' type-id='4441af6a' id='bd304699'/>
<qualified-type-def type-id='bd304699' const='yes' id='53999e89'/>
<pointer-type-def type-id='53999e89' size-in-bits='64' id='3dd4ba99'/>
<function-decl name='bg_gomoku_write_diagram' mangled-name='bg_gomoku_write_diagram' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_write_diagram'>
<parameter type-id='136b4808'/>
<parameter type-id='3dd4ba99'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='moves.c' language='LANG_C99'>
<function-decl name='bg_gomoku_moves' mangled-name='bg_gomoku_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_moves'>
<parameter type-id='136b4808'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_nearby_moves' mangled-name='bg_gomoku_nearby_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_nearby_moves'>
<parameter type-id='136b4808'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_count_moves' mangled-name='bg_gomoku_count_moves' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_count_moves'>
<parameter type-id='136b4808'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_is_legal' mangled-name='bg_gomoku_is_legal' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_is_legal'>
<parameter type-id='136b4808'/>
<parameter type-id='626e9485'/>
<return type-id='c894953d'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='notation.c' language='LANG_C99'>
<enum-decl name='bg_gomoku_opening' id='5add2521'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_FREE_OPENING' value='0'/>
<enumerator name='BG_GOMOKU_SWAP' value='1'/>
<enumerator name='BG_GOMOKU_SWAP2' value='2'/>
<enumerator name='BG_GOMOKU_PRO' value='3'/>
<enumerator name='BG_GOMOKU_LONG_PRO' value='4'/>
</enum-decl>
<typedef-decl name='bg_gomoku_opening' type-id='5add2521' id='232fdfad'/>
<pointer-type-def type-id='232fdfad' size-in-bits='64' id='c3abd0fc'/>
<pointer-type-def type-id='a83a7ed9' size-in-bits='64' id='2a571c32'/>
<function-decl name='bg_gomoku_parse_move' mangled-name='bg_gomoku_parse_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_parse_move'>
<parameter type-id='136b4808'/>
<parameter type-id='80f4b756'/>
<parameter type-id='217f62f8'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_parse_cell' mangled-name='bg_gomoku_parse_cell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_parse_cell'>
<parameter type-id='136b4808'/>
<parameter type-id='80f4b756'/>
<parameter type-id='217f62f8'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_play_text' mangled-name='bg_gomoku_play_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_play_text'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_write_move' mangled-name='bg_gomoku_write_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_write_move'>
<parameter type-id='136b4808'/>
<parameter type-id='626e9485'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_write_history' mangled-name='bg_gomoku_write_history' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_write_history'>
<parameter type-id='136b4808'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_rule_text' mangled-name='bg_gomoku_rule_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_rule_text'>
<parameter type-id='a83a7ed9'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_gomoku_opening_text' mangled-name='bg_gomoku_opening_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_opening_text'>
<parameter type-id='232fdfad'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_gomoku_parse_rule' mangled-name='bg_gomoku_parse_rule' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_parse_rule'>
<parameter type-id='80f4b756'/>
<parameter type-id='2a571c32'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_parse_opening' mangled-name='bg_gomoku_parse_opening' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_parse_opening'>
<parameter type-id='80f4b756'/>
<parameter type-id='c3abd0fc'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='opening.c' language='LANG_C99'>
<enum-decl name='bg_gomoku_choice' id='c317e508'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_TAKE_WHITE' value='0'/>
<enumerator name='BG_GOMOKU_TAKE_BLACK' value='1'/>
<enumerator name='BG_GOMOKU_ADD_TWO' value='2'/>
</enum-decl>
<enum-decl name='bg_gomoku_task' id='1bfde5da'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_TASK_MOVE' value='0'/>
<enumerator name='BG_GOMOKU_TASK_PLACE' value='1'/>
<enumerator name='BG_GOMOKU_TASK_CHOOSE' value='2'/>
<enumerator name='BG_GOMOKU_TASK_CHOOSE_OR_ADD' value='3'/>
</enum-decl>
<typedef-decl name='bg_gomoku_choice' type-id='c317e508' id='ee206f64'/>
<typedef-decl name='bg_gomoku_task' type-id='1bfde5da' id='74bb9fae'/>
<function-decl name='bg_gomoku_set_opening' mangled-name='bg_gomoku_set_opening' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_set_opening'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='232fdfad'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_get_opening' mangled-name='bg_gomoku_get_opening' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_get_opening'>
<parameter type-id='136b4808'/>
<return type-id='232fdfad'/>
</function-decl>
<function-decl name='bg_gomoku_next_task' mangled-name='bg_gomoku_next_task' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_next_task'>
<parameter type-id='136b4808'/>
<return type-id='74bb9fae'/>
</function-decl>
<function-decl name='bg_gomoku_player_to_act' mangled-name='bg_gomoku_player_to_act' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_player_to_act'>
<parameter type-id='136b4808'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_gomoku_player_color' mangled-name='bg_gomoku_player_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_player_color'>
<parameter type-id='136b4808'/>
<parameter type-id='95e97e5e'/>
<return type-id='15b3be0f'/>
</function-decl>
<function-decl name='bg_gomoku_choose' mangled-name='bg_gomoku_choose' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_choose'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='ee206f64'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='play.c' language='LANG_C99'>
<function-decl name='bg_gomoku_play_unchecked' mangled-name='bg_gomoku_play_unchecked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_play_unchecked'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='626e9485'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_play' mangled-name='bg_gomoku_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_play'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='626e9485'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_reserve' mangled-name='bg_gomoku_reserve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_reserve'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='b59d7dce'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_play_null' mangled-name='bg_gomoku_play_null' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_play_null'>
<parameter type-id='5d3ffd51'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_play_recorded' mangled-name='bg_gomoku_play_recorded' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_play_recorded'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='626e9485'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_undo_unchecked' mangled-name='bg_gomoku_undo_unchecked' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_undo_unchecked'>
<parameter type-id='5d3ffd51'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_gomoku_undo' mangled-name='bg_gomoku_undo' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_undo'>
<parameter type-id='5d3ffd51'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_plies' mangled-name='bg_gomoku_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_plies'>
<parameter type-id='136b4808'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_move_at' mangled-name='bg_gomoku_move_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_move_at'>
<parameter type-id='136b4808'/>
<parameter type-id='b59d7dce'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_gomoku_last_move' mangled-name='bg_gomoku_last_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_last_move'>
<parameter type-id='136b4808'/>
<return type-id='626e9485'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='renju.c' language='LANG_C99'>
<enum-decl name='bg_gomoku_foul' id='8406f771'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_NO_FOUL' value='0'/>
<enumerator name='BG_GOMOKU_OVERLINE' value='1'/>
<enumerator name='BG_GOMOKU_DOUBLE_FOUR' value='2'/>
<enumerator name='BG_GOMOKU_DOUBLE_THREE' value='3'/>
</enum-decl>
<typedef-decl name='bg_gomoku_foul' type-id='8406f771' id='6b484f6d'/>
<function-decl name='bg_gomoku_forbidden_cells' mangled-name='bg_gomoku_forbidden_cells' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_forbidden_cells'>
<parameter type-id='136b4808'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_foul_at' mangled-name='bg_gomoku_foul_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_foul_at'>
<parameter type-id='136b4808'/>
<parameter type-id='626e9485'/>
<return type-id='6b484f6d'/>
</function-decl>
<function-decl name='bg_gomoku_foul_text' mangled-name='bg_gomoku_foul_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_foul_text'>
<parameter type-id='6b484f6d'/>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='setup.c' language='LANG_C99'>
<class-decl name='bg_gomoku_options' size-in-bits='320' is-struct='yes' visibility='default' id='e018baac'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='rule' type-id='a83a7ed9' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='board_size' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_gomoku_setup' size-in-bits='5824' is-struct='yes' visibility='default' id='a8ece0cf'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='stones' type-id='a7d51879' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5696'>
<var-decl name='rule' type-id='a83a7ed9' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5728'>
<var-decl name='board_size' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='5760'>
<var-decl name='side_to_move' type-id='15b3be0f' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_gomoku_options' type-id='e018baac' id='d184a3f3'/>
<typedef-decl name='bg_gomoku_setup' type-id='a8ece0cf' id='25a0dd78'/>
<array-type-def dimensions='1' type-id='b96825af' size-in-bits='5632' id='a7d51879'>
<subrange length='704' type-id='7ff19f0f' id='3342572a'/>
</array-type-def>
<pointer-type-def type-id='25a0dd78' size-in-bits='64' id='d676f507'/>
<qualified-type-def type-id='d184a3f3' const='yes' id='d456aea3'/>
<pointer-type-def type-id='d456aea3' size-in-bits='64' id='cd74c1ab'/>
<qualified-type-def type-id='25a0dd78' const='yes' id='bd784f08'/>
<pointer-type-def type-id='bd784f08' size-in-bits='64' id='66649286'/>
<function-decl name='bg_gomoku_create' mangled-name='bg_gomoku_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_create'>
<parameter type-id='cd74c1ab'/>
<parameter type-id='46bc08a1'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_reset' mangled-name='bg_gomoku_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_reset'>
<parameter type-id='5d3ffd51'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_set_setup' mangled-name='bg_gomoku_set_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_set_setup'>
<parameter type-id='5d3ffd51'/>
<parameter type-id='66649286'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_get_setup' mangled-name='bg_gomoku_get_setup' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_get_setup'>
<parameter type-id='136b4808'/>
<parameter type-id='d676f507'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='threats.c' language='LANG_C99'>
<enum-decl name='bg_gomoku_direction' id='bc212524'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_HORIZONTAL' value='0'/>
<enumerator name='BG_GOMOKU_VERTICAL' value='1'/>
<enumerator name='BG_GOMOKU_RISING' value='2'/>
<enumerator name='BG_GOMOKU_FALLING' value='3'/>
</enum-decl>
<enum-decl name='bg_gomoku_threat' id='311e49f3'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_NO_THREAT' value='0'/>
<enumerator name='BG_GOMOKU_D1' value='1'/>
<enumerator name='BG_GOMOKU_L1' value='2'/>
<enumerator name='BG_GOMOKU_D2' value='3'/>
<enumerator name='BG_GOMOKU_L2' value='4'/>
<enumerator name='BG_GOMOKU_D3' value='5'/>
<enumerator name='BG_GOMOKU_L3' value='6'/>
<enumerator name='BG_GOMOKU_D4' value='7'/>
<enumerator name='BG_GOMOKU_L4' value='8'/>
<enumerator name='BG_GOMOKU_L5' value='9'/>
</enum-decl>
<enum-decl name='bg_gomoku_threat_kind' id='a66d33b6'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_MAKES_FIVE' value='0'/>
<enumerator name='BG_GOMOKU_MAKES_FOUR' value='1'/>
<enumerator name='BG_GOMOKU_MAKES_THREE' value='2'/>
<enumerator name='BG_GOMOKU_MAKES_DOUBLE' value='3'/>
</enum-decl>
<class-decl name='bg_gomoku_line_state' size-in-bits='24' is-struct='yes' visibility='default' id='4bf1323e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='threat' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8'>
<var-decl name='zone' type-id='b96825af' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='16'>
<var-decl name='defence' type-id='b96825af' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_gomoku_threat_map' size-in-bits='22528' is-struct='yes' visibility='default' id='074d7a6b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='threats' type-id='d3473571' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='__uint16_t' type-id='f0981eeb' id='253c2d2a'/>
<typedef-decl name='bg_gomoku_direction' type-id='bc212524' id='3bddc1d0'/>
<typedef-decl name='bg_gomoku_line_state' type-id='4bf1323e' id='000c6de3'/>
<typedef-decl name='bg_gomoku_threat' type-id='311e49f3' id='6c887cf7'/>
<typedef-decl name='bg_gomoku_threat_kind' type-id='a66d33b6' id='d31df24a'/>
<typedef-decl name='bg_gomoku_threat_map' type-id='074d7a6b' id='b05201ae'/>
<typedef-decl name='uint16_t' type-id='253c2d2a' id='149c6638'/>
<array-type-def dimensions='2' type-id='b96825af' size-in-bits='22528' id='d3473571'>
<subrange length='704' type-id='7ff19f0f' id='3342572a'/>
<subrange length='4' type-id='7ff19f0f' id='16fe7105'/>
</array-type-def>
<type-decl name='unsigned short int' size-in-bits='16' id='f0981eeb'/>
<pointer-type-def type-id='b05201ae' size-in-bits='64' id='3144d45b'/>
<function-decl name='bg_gomoku_threat_at' mangled-name='bg_gomoku_threat_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_threat_at'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='626e9485'/>
<parameter type-id='3bddc1d0'/>
<return type-id='6c887cf7'/>
</function-decl>
<function-decl name='bg_gomoku_threat_zone' mangled-name='bg_gomoku_threat_zone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_threat_zone'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='626e9485'/>
<parameter type-id='3bddc1d0'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_threat_defence' mangled-name='bg_gomoku_threat_defence' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_threat_defence'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='626e9485'/>
<parameter type-id='3bddc1d0'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_feature' mangled-name='bg_gomoku_feature' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_feature'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='626e9485'/>
<return type-id='9c313c2d'/>
</function-decl>
<function-decl name='bg_gomoku_look_up' mangled-name='bg_gomoku_look_up' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_look_up'>
<parameter type-id='a83a7ed9'/>
<parameter type-id='149c6638'/>
<return type-id='000c6de3'/>
</function-decl>
<function-decl name='bg_gomoku_threat_cells' mangled-name='bg_gomoku_threat_cells' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_threat_cells'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='d31df24a'/>
<parameter type-id='217f62f8'/>
<parameter type-id='b59d7dce'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_gomoku_map_threats' mangled-name='bg_gomoku_map_threats' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_map_threats'>
<parameter type-id='136b4808'/>
<parameter type-id='15b3be0f'/>
<parameter type-id='3144d45b'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='solve.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='626e9485' size-in-bits='15488' id='1f912584'>
<subrange length='484' type-id='7ff19f0f' id='e9b10cb1'/>
</array-type-def>
<enum-decl name='bg_gomoku_attack' id='e5fc2953'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_VCF' value='0'/>
<enumerator name='BG_GOMOKU_VCT' value='1'/>
</enum-decl>
<enum-decl name='bg_gomoku_verdict' id='51d1c98c'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_GOMOKU_UNKNOWN' value='0'/>
<enumerator name='BG_GOMOKU_WIN' value='1'/>
<enumerator name='BG_GOMOKU_NO_WIN' value='2'/>
</enum-decl>
<class-decl name='bg_gomoku_defences' size-in-bits='15808' is-struct='yes' visibility='default' id='9b62834f'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='unknown' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='threat' type-id='74df4ba0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='moves' type-id='1f912584' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_gomoku_solution' size-in-bits='15744' is-struct='yes' visibility='default' id='cdbaeed9'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='length' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='verdict' type-id='74df4ba0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='line' type-id='1f912584' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_gomoku_solver_options' size-in-bits='512' is-struct='yes' visibility='default' id='dc479648'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='milliseconds' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='table_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='attack' type-id='6633488f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='reserved' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_gomoku_attack' type-id='e5fc2953' id='6633488f'/>
<typedef-decl name='bg_gomoku_defences' type-id='9b62834f' id='e2e0a2d2'/>
<typedef-decl name='bg_gomoku_solution' type-id='cdbaeed9' id='350f75e0'/>
<typedef-decl name='bg_gomoku_solver_options' type-id='dc479648' id='e4c71055'/>
<typedef-decl name='bg_gomoku_verdict' type-id='51d1c98c' id='74df4ba0'/>
<pointer-type-def type-id='e2e0a2d2' size-in-bits='64' id='72dd7f07'/>
<pointer-type-def type-id='350f75e0' size-in-bits='64' id='9713b571'/>
<qualified-type-def type-id='e4c71055' const='yes' id='8c046065'/>
<pointer-type-def type-id='8c046065' size-in-bits='64' id='b9e39c5d'/>
<function-decl name='bg_gomoku_solve' mangled-name='bg_gomoku_solve' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_solve'>
<parameter type-id='136b4808'/>
<parameter type-id='b9e39c5d'/>
<parameter type-id='9713b571'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_gomoku_defend' mangled-name='bg_gomoku_defend' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_defend'>
<parameter type-id='136b4808'/>
<parameter type-id='b9e39c5d'/>
<parameter type-id='72dd7f07'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='helpers.c' language='LANG_C99'>
<enum-decl name='bg_chess_kind' id='3a13a71f'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_CHESS_PLAIN' value='0'/>
<enumerator name='BG_CHESS_PROMOTION' value='1'/>
<enumerator name='BG_CHESS_EN_PASSANT' value='2'/>
<enumerator name='BG_CHESS_CASTLING' value='3'/>
</enum-decl>
<typedef-decl name='bg_chess_kind' type-id='3a13a71f' id='cf487963'/>
<function-decl name='bg_opponent' mangled-name='bg_opponent' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_opponent'>
<parameter type-id='15b3be0f'/>
<return type-id='15b3be0f'/>
</function-decl>
<function-decl name='bg_chess_square_at' mangled-name='bg_chess_square_at' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_square_at'>
<parameter type-id='95e97e5e'/>
<parameter type-id='95e97e5e'/>
<return type-id='5ff34166'/>
</function-decl>
<function-decl name='bg_chess_file' mangled-name='bg_chess_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_file'>
<parameter type-id='5ff34166'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_chess_rank' mangled-name='bg_chess_rank' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_rank'>
<parameter type-id='5ff34166'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_chess_piece_of' mangled-name='bg_chess_piece_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_piece_of'>
<parameter type-id='15b3be0f'/>
<parameter type-id='60a93d6d'/>
<return type-id='4dc9ea25'/>
</function-decl>
<function-decl name='bg_chess_piece_type' mangled-name='bg_chess_piece_type' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_piece_type'>
<parameter type-id='4dc9ea25'/>
<return type-id='60a93d6d'/>
</function-decl>
<function-decl name='bg_chess_piece_color' mangled-name='bg_chess_piece_color' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_piece_color'>
<parameter type-id='4dc9ea25'/>
<return type-id='15b3be0f'/>
</function-decl>
<function-decl name='bg_chess_move_to' mangled-name='bg_chess_move_to' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_to'>
<parameter type-id='626e9485'/>
<return type-id='5ff34166'/>
</function-decl>
<function-decl name='bg_chess_move_piece' mangled-name='bg_chess_move_piece' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_piece'>
<parameter type-id='626e9485'/>
<return type-id='4dc9ea25'/>
</function-decl>
<function-decl name='bg_chess_move_from' mangled-name='bg_chess_move_from' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_from'>
<parameter type-id='626e9485'/>
<return type-id='5ff34166'/>
</function-decl>
<function-decl name='bg_chess_move_kind' mangled-name='bg_chess_move_kind' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_kind'>
<parameter type-id='626e9485'/>
<return type-id='cf487963'/>
</function-decl>
<function-decl name='bg_chess_move_destination' mangled-name='bg_chess_move_destination' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_destination'>
<parameter type-id='626e9485'/>
<return type-id='5ff34166'/>
</function-decl>
<function-decl name='bg_chess_move_promotion' mangled-name='bg_chess_move_promotion' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_chess_move_promotion'>
<parameter type-id='626e9485'/>
<return type-id='60a93d6d'/>
</function-decl>
<function-decl name='bg_gomoku_cell' mangled-name='bg_gomoku_cell' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_cell'>
<parameter type-id='95e97e5e'/>
<parameter type-id='95e97e5e'/>
<return type-id='626e9485'/>
</function-decl>
<function-decl name='bg_gomoku_column' mangled-name='bg_gomoku_column' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_column'>
<parameter type-id='626e9485'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_gomoku_row' mangled-name='bg_gomoku_row' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_row'>
<parameter type-id='626e9485'/>
<return type-id='95e97e5e'/>
</function-decl>
<function-decl name='bg_gomoku_stone_of' mangled-name='bg_gomoku_stone_of' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_gomoku_stone_of'>
<parameter type-id='15b3be0f'/>
<return type-id='e922c20c'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='match.c' language='LANG_C99'>
<enum-decl name='bg_sprt' id='dfb0b059'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_SPRT_OPEN' value='0'/>
<enumerator name='BG_SPRT_PASSED' value='1'/>
<enumerator name='BG_SPRT_FAILED' value='2'/>
</enum-decl>
<class-decl name='bg_arena' size-in-bits='1280' is-struct='yes' visibility='default' id='20890b4a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='game' type-id='ad54b670' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='start' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='openings' type-id='7acd98a2' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='opening_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='random_plies' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='544'>
<var-decl name='longest_game' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='opening_chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='resign_chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='draw_plies' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='games' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='threads' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='seed' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='progress' type-id='d2e97c24' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_match_game' size-in-bits='320' is-struct='yes' visibility='default' id='6a3d967b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='opening' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='moves' type-id='dc6e530d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='move_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='first_starts' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='score' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_match_options' size-in-bits='256' is-struct='yes' visibility='default' id='c3ed10a9'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='sprt_low' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='sprt_high' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='game_over' type-id='4bff90e3' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_match_result' size-in-bits='960' is-struct='yes' visibility='default' id='90b6c080'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='wins' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='draws' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='losses' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='pairs' type-id='81c40843' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='score' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='elo' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='elo_low' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='elo_high' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='llr' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='sprt' type-id='4bd483a5' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_player' size-in-bits='384' is-struct='yes' visibility='default' id='096cc3f2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='search' type-id='f3531a99' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='game' type-id='ad54b670' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='parameters' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='network' type-id='845a840c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='table_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_progress' size-in-bits='384' is-struct='yes' visibility='default' id='63b6e85c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='done' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='seconds' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='games' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='positions' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='loss' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='elo' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_arena' type-id='20890b4a' id='5bbcb597'/>
<typedef-decl name='bg_match_game' type-id='6a3d967b' id='7dcc59d0'/>
<typedef-decl name='bg_match_options' type-id='c3ed10a9' id='2e0d5aac'/>
<typedef-decl name='bg_match_result' type-id='90b6c080' id='33cd081b'/>
<typedef-decl name='bg_player' type-id='096cc3f2' id='804ca0cd'/>
<typedef-decl name='bg_progress' type-id='63b6e85c' id='d7c3e62b'/>
<typedef-decl name='bg_sprt' type-id='dfb0b059' id='4bd483a5'/>
<array-type-def dimensions='1' type-id='9c313c2d' size-in-bits='320' id='81c40843'>
<subrange length='5' type-id='7ff19f0f' id='53010e10'/>
</array-type-def>
<pointer-type-def type-id='33cd081b' size-in-bits='64' id='b6f1f176'/>
<qualified-type-def type-id='5bbcb597' const='yes' id='5c7c8c27'/>
<pointer-type-def type-id='5c7c8c27' size-in-bits='64' id='a5107877'/>
<qualified-type-def type-id='7dcc59d0' const='yes' id='e9f2cc60'/>
<pointer-type-def type-id='e9f2cc60' size-in-bits='64' id='9337987e'/>
<qualified-type-def type-id='2e0d5aac' const='yes' id='9dd1ecfc'/>
<pointer-type-def type-id='9dd1ecfc' size-in-bits='64' id='4777d4e2'/>
<qualified-type-def type-id='804ca0cd' const='yes' id='22200dbd'/>
<pointer-type-def type-id='22200dbd' size-in-bits='64' id='4f7564b5'/>
<qualified-type-def type-id='d7c3e62b' const='yes' id='f660f4db'/>
<pointer-type-def type-id='f660f4db' size-in-bits='64' id='cba19763'/>
<pointer-type-def type-id='fa31900f' size-in-bits='64' id='4bff90e3'/>
<pointer-type-def type-id='b4671802' size-in-bits='64' id='d2e97c24'/>
<qualified-type-def type-id='eaa32e2f' const='yes' id='83be723c'/>
<pointer-type-def type-id='83be723c' size-in-bits='64' id='7acd98a2'/>
<class-decl name='bg_network' is-struct='yes' visibility='default' is-declaration-only='yes' id='a063486b'/>
<function-decl name='bg_match' mangled-name='bg_match' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_match'>
<parameter type-id='a5107877'/>
<parameter type-id='4f7564b5'/>
<parameter type-id='4f7564b5'/>
<parameter type-id='4777d4e2'/>
<parameter type-id='b6f1f176'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-type size-in-bits='64' id='fa31900f'>
<parameter type-id='9337987e'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='b4671802'>
<parameter type-id='cba19763'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='graph.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='80f4b756' size-in-bits='128' id='35e20666'>
<subrange length='2' type-id='7ff19f0f' id='52efc4ef'/>
</array-type-def>
<class-decl name='bg_review_svg_options' size-in-bits='384' is-struct='yes' visibility='default' id='19d19ce3'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='title' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='players' type-id='35e20666' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='moves' type-id='13956559' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='pixels' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_review' type-id='75cf9ffb' id='268cbb9c'/>
<typedef-decl name='bg_review_svg_options' type-id='19d19ce3' id='95347fd8'/>
<pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
<qualified-type-def type-id='268cbb9c' const='yes' id='547f0d0c'/>
<pointer-type-def type-id='547f0d0c' size-in-bits='64' id='2a01b2d2'/>
<qualified-type-def type-id='95347fd8' const='yes' id='51e13a28'/>
<pointer-type-def type-id='51e13a28' size-in-bits='64' id='e78e5126'/>
<qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
<pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
<pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
<function-decl name='bg_review_write_svg' mangled-name='bg_review_write_svg' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_write_svg'>
<parameter type-id='2a01b2d2'/>
<parameter type-id='e78e5126'/>
<parameter type-id='26a90f95'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='78c01427'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_review' is-struct='yes' visibility='default' is-declaration-only='yes' id='75cf9ffb'/>
</abi-instr>
<abi-instr address-size='64' path='judge.c' language='LANG_C99'>
<class-decl name='bg_review_options' size-in-bits='768' is-struct='yes' visibility='default' id='6ce26ff2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='searcher' type-id='1ca6553e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='mode' type-id='2982497e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='depth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='milliseconds' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='progress' type-id='d2e97c24' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_review_options' type-id='6ce26ff2' id='7ac8c5c1'/>
<pointer-type-def type-id='268cbb9c' size-in-bits='64' id='86e32dcb'/>
<pointer-type-def type-id='86e32dcb' size-in-bits='64' id='38a13933'/>
<qualified-type-def type-id='7ac8c5c1' const='yes' id='14f79b71'/>
<pointer-type-def type-id='14f79b71' size-in-bits='64' id='5cc99041'/>
<class-decl name='bg_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='a545f9f8'/>
<function-decl name='bg_review_create' mangled-name='bg_review_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_create'>
<parameter type-id='ad54b670'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='5cc99041'/>
<parameter type-id='38a13933'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='review.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='626e9485' size-in-bits='1024' id='38120599'>
<subrange length='32' type-id='7ff19f0f' id='ae5bde82'/>
</array-type-def>
<enum-decl name='bg_verdict' id='e20e55c5'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_VERDICT_NONE' value='0'/>
<enumerator name='BG_VERDICT_BEST' value='1'/>
<enumerator name='BG_VERDICT_GOOD' value='2'/>
<enumerator name='BG_VERDICT_INACCURACY' value='3'/>
<enumerator name='BG_VERDICT_MISTAKE' value='4'/>
<enumerator name='BG_VERDICT_BLUNDER' value='5'/>
</enum-decl>
<class-decl name='bg_evaluation' size-in-bits='256' is-struct='yes' visibility='default' id='4d3b4a69'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='score' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='mate' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='depth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='is_over' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='draw_chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_review_move' size-in-bits='1856' is-struct='yes' visibility='default' id='6b35d179'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='move' type-id='626e9485' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='side' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='verdict' type-id='4dbf99c1' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='before' type-id='27d651fa' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='after' type-id='27d651fa' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='loss' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='line_length' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='line' type-id='38120599' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_review_summary' size-in-bits='384' is-struct='yes' visibility='default' id='054b03b4'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='moves' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='inaccuracies' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='mistakes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='blunders' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='accuracy' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_evaluation' type-id='4d3b4a69' id='27d651fa'/>
<typedef-decl name='bg_review_move' type-id='6b35d179' id='a3af1278'/>
<typedef-decl name='bg_review_summary' type-id='054b03b4' id='310c3d37'/>
<typedef-decl name='bg_verdict' type-id='e20e55c5' id='4dbf99c1'/>
<pointer-type-def type-id='a3af1278' size-in-bits='64' id='500ed171'/>
<pointer-type-def type-id='310c3d37' size-in-bits='64' id='248f47a2'/>
<function-decl name='bg_review_clone' mangled-name='bg_review_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_clone'>
<parameter type-id='2a01b2d2'/>
<parameter type-id='38a13933'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_review_destroy' mangled-name='bg_review_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_destroy'>
<parameter type-id='86e32dcb'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_review_plies' mangled-name='bg_review_plies' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_plies'>
<parameter type-id='2a01b2d2'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_review_get_move' mangled-name='bg_review_get_move' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_get_move'>
<parameter type-id='2a01b2d2'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='500ed171'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_review_get_summary' mangled-name='bg_review_get_summary' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_review_get_summary'>
<parameter type-id='2a01b2d2'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='248f47a2'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_verdict_text' mangled-name='bg_verdict_text' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_verdict_text'>
<parameter type-id='4dbf99c1'/>
<return type-id='80f4b756'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='statistics.c' language='LANG_C99'>
<function-decl name='bg_match_rate' mangled-name='bg_match_rate' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_match_rate'>
<parameter type-id='b6f1f176'/>
<parameter type-id='4777d4e2'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='fit.c' language='LANG_C99'>
<class-decl name='bg_training_options' size-in-bits='768' is-struct='yes' visibility='default' id='e1b6b810'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='hidden' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='memory_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='epochs' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='lambda' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='learning_rate' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='decay' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='corrects' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='start' type-id='845a840c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='imitations' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='teacher' type-id='845a840c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='head' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_training_options' type-id='e1b6b810' id='faf9d7bf'/>
<qualified-type-def type-id='faf9d7bf' const='yes' id='d9867e4f'/>
<pointer-type-def type-id='d9867e4f' size-in-bits='64' id='d3b8f8ff'/>
<function-decl name='bg_fit' mangled-name='bg_fit' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_fit'>
<parameter type-id='a5107877'/>
<parameter type-id='13956559'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='d3b8f8ff'/>
<parameter type-id='a2bc6833'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='policy.c' language='LANG_C99'>
<function-decl name='bg_fit_policy' mangled-name='bg_fit_policy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_fit_policy'>
<parameter type-id='a5107877'/>
<parameter type-id='13956559'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='d3b8f8ff'/>
<parameter type-id='845a840c'/>
<parameter type-id='a2bc6833'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='self_play.c' language='LANG_C99'>
<function-decl name='bg_self_play' mangled-name='bg_self_play' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_self_play'>
<parameter type-id='a5107877'/>
<parameter type-id='4f7564b5'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='train.c' language='LANG_C99'>
<function-decl name='bg_train' mangled-name='bg_train' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_train'>
<parameter type-id='a5107877'/>
<parameter type-id='4f7564b5'/>
<parameter type-id='80f4b756'/>
<parameter type-id='d3b8f8ff'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='weights.c' language='LANG_C99'>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<class-decl name='bg_term' size-in-bits='64' is-struct='yes' visibility='default' id='5d3a9111'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='weight' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='amount' type-id='a6c45d85' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_weights' size-in-bits='320' is-struct='yes' visibility='default' id='22960244'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='values' type-id='7408d286' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='terms' type-id='e4b1188c' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='orders_moves' type-id='c894953d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_term' type-id='5d3a9111' id='6ce698fa'/>
<typedef-decl name='bg_weights' type-id='22960244' id='f6096891'/>
<pointer-type-def type-id='6ce698fa' size-in-bits='64' id='bb28da69'/>
<qualified-type-def type-id='f6096891' const='yes' id='7321caa1'/>
<pointer-type-def type-id='7321caa1' size-in-bits='64' id='c931d8d1'/>
<pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
<pointer-type-def type-id='f0dd3422' size-in-bits='64' id='e4b1188c'/>
<function-decl name='bg_fit_weights' mangled-name='bg_fit_weights' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_fit_weights'>
<parameter type-id='a5107877'/>
<parameter type-id='13956559'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='d3b8f8ff'/>
<parameter type-id='c931d8d1'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-type size-in-bits='64' id='f0dd3422'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<parameter type-id='bb28da69'/>
<return type-id='b59d7dce'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='tune.c' language='LANG_C99'>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32768' id='d16c6df4'>
<subrange length='4096' type-id='7ff19f0f' id='bc1b5ddc'/>
</array-type-def>
<class-decl name='bg_tuning' size-in-bits='32896' is-struct='yes' visibility='default' id='dedb7756'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='games' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='parameters' type-id='d16c6df4' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_tuning' type-id='dedb7756' id='fd33baa1'/>
<pointer-type-def type-id='fd33baa1' size-in-bits='64' id='e19ef0bc'/>
<function-decl name='bg_tune' mangled-name='bg_tune' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_tune'>
<parameter type-id='a5107877'/>
<parameter type-id='4f7564b5'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e19ef0bc'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='file.c' language='LANG_C99'>
<class-decl name='bg_network_options' size-in-bits='256' is-struct='yes' visibility='default' id='dcf44322'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_network_options' type-id='dcf44322' id='874df827'/>
<pointer-type-def type-id='0b58df1e' size-in-bits='64' id='a1d4a2cb'/>
<pointer-type-def type-id='a1d4a2cb' size-in-bits='64' id='a2bc6833'/>
<qualified-type-def type-id='874df827' const='yes' id='b72a0d77'/>
<pointer-type-def type-id='b72a0d77' size-in-bits='64' id='b4330967'/>
<function-decl name='bg_network_load_memory' mangled-name='bg_network_load_memory' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_network_load_memory'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='b4330967'/>
<parameter type-id='a2bc6833'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_network_load_file' mangled-name='bg_network_load_file' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_network_load_file'>
<parameter type-id='80f4b756'/>
<parameter type-id='b4330967'/>
<parameter type-id='a2bc6833'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_network_save' mangled-name='bg_network_save' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_network_save'>
<parameter type-id='845a840c'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='network.c' language='LANG_C99'>
<function-decl name='bg_network_clone' mangled-name='bg_network_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_network_clone'>
<parameter type-id='845a840c'/>
<parameter type-id='a2bc6833'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_network_destroy' mangled-name='bg_network_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_network_destroy'>
<parameter type-id='a1d4a2cb'/>
<return type-id='48b5725f'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='check.c' language='LANG_C99'>
<class-decl name='bg_game_check_options' size-in-bits='384' is-struct='yes' visibility='default' id='759f6c7b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='seed' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='games' type-id='b59d7dce' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_game_check_options' type-id='759f6c7b' id='c0eb32b4'/>
<qualified-type-def type-id='c0eb32b4' const='yes' id='4889a6a4'/>
<pointer-type-def type-id='4889a6a4' size-in-bits='64' id='beb1318a'/>
<function-decl name='bg_game_check' mangled-name='bg_game_check' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_game_check'>
<parameter type-id='ad54b670'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='beb1318a'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='parameters.c' language='LANG_C99'>
<type-decl name='__ARRAY_SIZE_TYPE__' size-in-bits='64' id='7ff19f0f'/>
<array-type-def dimensions='1' type-id='626e9485' size-in-bits='8000' id='0afe6279'>
<subrange length='250' type-id='7ff19f0f' id='72f38ff8'/>
</array-type-def>
<array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1856' id='3446c6b4'>
<subrange length='232' type-id='7ff19f0f' id='59caa7bc'/>
</array-type-def>
<enum-decl name='bg_search_mode' id='65f2f532'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_SEARCH_SELECTIVE' value='0'/>
<enumerator name='BG_SEARCH_EXACT' value='1'/>
<enumerator name='BG_SEARCH_SOLVE' value='2'/>
<enumerator name='BG_SEARCH_MONTE_CARLO' value='3'/>
</enum-decl>
<class-decl name='bg_bounds' size-in-bits='64' is-struct='yes' visibility='default' id='25d8d69e'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='lower' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='32'>
<var-decl name='upper' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_error' size-in-bits='2048' is-struct='yes' visibility='default' id='8552470b'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='status' type-id='4cf875ba' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='line' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='column' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='message' type-id='3446c6b4' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_parameter' size-in-bits='256' is-struct='yes' visibility='default' id='c457e92a'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='value' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='initial' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='lowest' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='highest' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='typical' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='step' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_search_options' size-in-bits='1344' is-struct='yes' visibility='default' id='c2b3b852'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='mode' type-id='2982497e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='depth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='milliseconds' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='clock_ms' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='increment_ms' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='overhead_ms' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='moves_to_go' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='480'>
<var-decl name='mate' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='ponder_hit' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='lines' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='root_moves' type-id='dc6e530d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='root_move_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='level' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='864'>
<var-decl name='variety' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='seed' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='without' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='quiescence_plies' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='progress' type-id='efa55f8b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='elo' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_search_result' size-in-bits='8832' is-struct='yes' visibility='default' id='c05b3db5'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='move' type-id='626e9485' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='score' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='mate' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='depth' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='reach' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='finished' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='rank' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='nodes' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='milliseconds' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='table_permille' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='pv_length' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='pv' type-id='0afe6279' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8576'>
<var-decl name='bounds' type-id='ae82b739' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8640'>
<var-decl name='chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8704'>
<var-decl name='visits' type-id='9c313c2d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='8768'>
<var-decl name='draw_chance' type-id='a0eb0f08' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
<typedef-decl name='__uint64_t' type-id='f0981eed' id='8910171f'/>
<typedef-decl name='bg_bounds' type-id='25d8d69e' id='ae82b739'/>
<typedef-decl name='bg_error' type-id='8552470b' id='0331007e'/>
<typedef-decl name='bg_move' type-id='8f92235e' id='626e9485'/>
<typedef-decl name='bg_parameter' type-id='c457e92a' id='15312a87'/>
<typedef-decl name='bg_search_mode' type-id='65f2f532' id='2982497e'/>
<typedef-decl name='bg_search_options' type-id='c2b3b852' id='194d63b9'/>
<typedef-decl name='bg_search_result' type-id='c05b3db5' id='eafe3b50'/>
<typedef-decl name='bg_searcher' type-id='a545f9f9' id='6a67a6f3'/>
<typedef-decl name='size_t' type-id='f0981eed' id='b59d7dce'/>
<typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
<typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eed'/>
<pointer-type-def type-id='0331007e' size-in-bits='64' id='e55ceacb'/>
<pointer-type-def type-id='15312a87' size-in-bits='64' id='d1d472f8'/>
<pointer-type-def type-id='6a67a6f3' size-in-bits='64' id='1ca6553e'/>
<pointer-type-def type-id='9b3b543e' size-in-bits='64' id='0bec2760'/>
<qualified-type-def type-id='626e9485' const='yes' id='11c7bcf5'/>
<pointer-type-def type-id='11c7bcf5' size-in-bits='64' id='dc6e530d'/>
<qualified-type-def type-id='194d63b9' const='yes' id='489dbe89'/>
<pointer-type-def type-id='489dbe89' size-in-bits='64' id='f3531a99'/>
<qualified-type-def type-id='eafe3b50' const='yes' id='726748e0'/>
<pointer-type-def type-id='726748e0' size-in-bits='64' id='e29795fe'/>
<qualified-type-def type-id='6a67a6f3' const='yes' id='c5cc2d63'/>
<pointer-type-def type-id='c5cc2d63' size-in-bits='64' id='a96b49eb'/>
<pointer-type-def type-id='591a81ef' size-in-bits='64' id='efa55f8b'/>
<pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
<function-decl name='bg_parameter_name' mangled-name='bg_parameter_name' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_parameter_name'>
<parameter type-id='b59d7dce'/>
<return type-id='80f4b756'/>
</function-decl>
<function-decl name='bg_searcher_parameter' mangled-name='bg_searcher_parameter' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_parameter'>
<parameter type-id='a96b49eb'/>
<parameter type-id='80f4b756'/>
<parameter type-id='f3531a99'/>
<parameter type-id='d1d472f8'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_searcher_set_parameters' mangled-name='bg_searcher_set_parameters' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_set_parameters'>
<parameter type-id='1ca6553e'/>
<parameter type-id='80f4b756'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<class-decl name='bg_searcher' is-struct='yes' visibility='default' is-declaration-only='yes' id='a545f9f9'/>
<function-type size-in-bits='64' id='591a81ef'>
<parameter type-id='e29795fe'/>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='perft.c' language='LANG_C99'>
<enum-decl name='bg_outcome' id='d3c8b330'>
<underlying-type type-id='9cac1fee'/>
<enumerator name='BG_OUTCOME_ONGOING' value='0'/>
<enumerator name='BG_OUTCOME_WIN' value='1'/>
<enumerator name='BG_OUTCOME_LOSS' value='2'/>
<enumerator name='BG_OUTCOME_DRAW' value='3'/>
<enumerator name='BG_OUTCOME_SCORED' value='4'/>
</enum-decl>
<class-decl name='bg_allocator' size-in-bits='192' is-struct='yes' visibility='default' id='acfeaf7c'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='allocate' type-id='0bc7c9b4' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='release' type-id='1f6ac5aa' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_game' size-in-bits='2688' is-struct='yes' visibility='default' id='e8758db1'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='moves' type-id='7799ae7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='make' type-id='76794904' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='undo' type-id='76794904' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='outcome' type-id='b876776b' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='evaluate' type-id='b9b212f5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='max_moves' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='hash' type-id='caa804f2' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='512'>
<var-decl name='hash_after' type-id='1c7fc618' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='576'>
<var-decl name='side_to_move' type-id='b9b212f5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='640'>
<var-decl name='clone' type-id='5ad9edb6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='704'>
<var-decl name='destroy' type-id='b7f9d8e6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='768'>
<var-decl name='reserve' type-id='5efbe7a2' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='832'>
<var-decl name='noisy_moves' type-id='7799ae7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='896'>
<var-decl name='quiet_moves' type-id='7799ae7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='960'>
<var-decl name='is_legal' type-id='5efbe7a3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1024'>
<var-decl name='plausible_moves' type-id='7799ae7f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1088'>
<var-decl name='order' type-id='f1c1540f' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1152'>
<var-decl name='gains' type-id='135dfc69' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1216'>
<var-decl name='threatened' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1280'>
<var-decl name='endangered' type-id='878d54d0' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1344'>
<var-decl name='make_null' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1408'>
<var-decl name='undo_null' type-id='b7f9d8e6' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1472'>
<var-decl name='bounds' type-id='9562e337' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1536'>
<var-decl name='probe' type-id='7e8c3f18' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1600'>
<var-decl name='aspects' type-id='d01fc71d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1664'>
<var-decl name='history_mask' type-id='8f92235e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1696'>
<var-decl name='repetition_draws' type-id='c894953d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1728'>
<var-decl name='pruning' type-id='b83a11eb' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1792'>
<var-decl name='parameters' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1856'>
<var-decl name='plies_to_draw' type-id='b9b212f5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1920'>
<var-decl name='feature_set' type-id='80f4b756' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='1984'>
<var-decl name='feature_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2048'>
<var-decl name='features' type-id='51aed218' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2112'>
<var-decl name='feature_changes' type-id='83f4408a' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2176'>
<var-decl name='fresh_features' type-id='d349bc64' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2240'>
<var-decl name='symmetry_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2304'>
<var-decl name='symmetric_feature' type-id='71beac30' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2368'>
<var-decl name='move_feature_count' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2432'>
<var-decl name='move_features' type-id='5d208546' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2496'>
<var-decl name='make_checked' type-id='5efbe7a3' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2560'>
<var-decl name='phase' type-id='b9b212f5' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='2624'>
<var-decl name='built_in_network' type-id='ac78176e' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_game_perft_options' size-in-bits='512' is-struct='yes' visibility='default' id='9bc693d2'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='stop' type-id='5365b372' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='divide' type-id='0bbd130e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='poll' type-id='0bec2760' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='context' type-id='eaa32e2f' visibility='default'/>
</data-member>
</class-decl>
<class-decl name='bg_pruning' size-in-bits='512' is-struct='yes' visibility='default' id='9ff4f9da'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='unit' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='96'>
<var-decl name='aspiration' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='128'>
<var-decl name='reverse_futility' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='160'>
<var-decl name='futility' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='192'>
<var-decl name='razoring' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='224'>
<var-decl name='null_move' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='singular' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='288'>
<var-decl name='probcut' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='exchange' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='352'>
<var-decl name='delta' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='late_moves' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='416'>
<var-decl name='reductions' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='448'>
<var-decl name='correction' type-id='95e97e5e' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='480'>
<var-decl name='tactical_order' type-id='95e97e5e' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
<typedef-decl name='bg_allocator' type-id='acfeaf7c' id='93b4074d'/>
<typedef-decl name='bg_game' type-id='e8758db1' id='38a5a3aa'/>
<typedef-decl name='bg_game_perft_options' type-id='9bc693d2' id='945a81c9'/>
<typedef-decl name='bg_network' type-id='a063486c' id='0b58df1e'/>
<typedef-decl name='bg_outcome' type-id='d3c8b330' id='f38737dc'/>
<typedef-decl name='bg_pruning' type-id='9ff4f9da' id='cd2e7bd3'/>
<typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
<pointer-type-def type-id='ae82b739' size-in-bits='64' id='0540e154'/>
<pointer-type-def type-id='626e9485' size-in-bits='64' id='217f62f8'/>
<pointer-type-def type-id='e664816e' size-in-bits='64' id='878d54d0'/>
<pointer-type-def type-id='2fa85918' size-in-bits='64' id='5efbe7a3'/>
<pointer-type-def type-id='17f3b365' size-in-bits='64' id='135dfc69'/>
<pointer-type-def type-id='2fa85919' size-in-bits='64' id='5efbe7a2'/>
<qualified-type-def type-id='e8758db1' const='yes' id='cf0035fa'/>
<qualified-type-def type-id='38a5a3aa' const='yes' id='cf0035fb'/>
<pointer-type-def type-id='cf0035fa' size-in-bits='64' id='ad54b671'/>
<pointer-type-def type-id='cf0035fb' size-in-bits='64' id='ad54b670'/>
<qualified-type-def type-id='945a81c9' const='yes' id='c8132f19'/>
<pointer-type-def type-id='c8132f19' size-in-bits='64' id='29334d49'/>
<qualified-type-def type-id='0b58df1e' const='yes' id='2131236e'/>
<pointer-type-def type-id='2131236e' size-in-bits='64' id='845a840c'/>
<pointer-type-def type-id='3764fe74' size-in-bits='64' id='ac78176e'/>
<qualified-type-def type-id='cd2e7bd3' const='yes' id='8a1f4563'/>
<pointer-type-def type-id='8a1f4563' size-in-bits='64' id='b83a11eb'/>
<pointer-type-def type-id='9efbfb11' size-in-bits='64' id='b9b212f5'/>
<pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
<pointer-type-def type-id='dc3e70a7' size-in-bits='64' id='b876776b'/>
<pointer-type-def type-id='a9562fe3' size-in-bits='64' id='7799ae7f'/>
<pointer-type-def type-id='86f0fa76' size-in-bits='64' id='51aed218'/>
<pointer-type-def type-id='d9447014' size-in-bits='64' id='5d208546'/>
<pointer-type-def type-id='4f092070' size-in-bits='64' id='83f4408a'/>
<pointer-type-def type-id='fd8b7dba' size-in-bits='64' id='d349bc64'/>
<pointer-type-def type-id='8ada565e' size-in-bits='64' id='71beac30'/>
<pointer-type-def type-id='2ea97d28' size-in-bits='64' id='caa804f2'/>
<pointer-type-def type-id='e6a10686' size-in-bits='64' id='1c7fc618'/>
<pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
<pointer-type-def type-id='9c313c2d' size-in-bits='64' id='5d6479ae'/>
<pointer-type-def type-id='d750a654' size-in-bits='64' id='0bbd130e'/>
<pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
<pointer-type-def type-id='28a15773' size-in-bits='64' id='9562e337'/>
<pointer-type-def type-id='7c76a8c3' size-in-bits='64' id='f1c1540f'/>
<pointer-type-def type-id='a2b9680e' size-in-bits='64' id='7e8c3f18'/>
<pointer-type-def type-id='609191f2' size-in-bits='64' id='76794904'/>
<pointer-type-def type-id='af77af51' size-in-bits='64' id='d01fc71d'/>
<pointer-type-def type-id='65c9a2a8' size-in-bits='64' id='1f6ac5aa'/>
<pointer-type-def type-id='cd5d79f4' size-in-bits='64' id='5ad9edb6'/>
<pointer-type-def type-id='3b757b4a' size-in-bits='64' id='0bc7c9b4'/>
<class-decl name='bg_network' is-struct='yes' visibility='default' is-declaration-only='yes' id='a063486c'/>
<function-decl name='bg_game_perft' mangled-name='bg_game_perft' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_game_perft'>
<parameter type-id='ad54b670'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='29334d49'/>
<parameter type-id='5d6479ae'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-type size-in-bits='64' id='e664816e'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='c894953d'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='2fa85918'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='2fa85919'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='17f3b365'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<parameter type-id='95e97e5e'/>
<return type-id='c894953d'/>
</function-type>
<function-type size-in-bits='64' id='3764fe74'>
<parameter type-id='ad54b671'/>
<return type-id='845a840c'/>
</function-type>
<function-type size-in-bits='64' id='dc3e70a7'>
<parameter type-id='eaa32e2f'/>
<return type-id='f38737dc'/>
</function-type>
<function-type size-in-bits='64' id='9efbfb11'>
<parameter type-id='eaa32e2f'/>
<return type-id='95e97e5e'/>
</function-type>
<function-type size-in-bits='64' id='8ada565e'>
<parameter type-id='8f92235e'/>
<parameter type-id='b59d7dce'/>
<return type-id='8f92235e'/>
</function-type>
<function-type size-in-bits='64' id='2ea97d28'>
<parameter type-id='eaa32e2f'/>
<return type-id='9c313c2d'/>
</function-type>
<function-type size-in-bits='64' id='a9562fe3'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='217f62f8'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='86f0fa76'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='c894953d'/>
<parameter type-id='90421557'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='d9447014'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='90421557'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='fd8b7dba'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='90421557'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='e6a10686'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<return type-id='9c313c2d'/>
</function-type>
<function-type size-in-bits='64' id='4f092070'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<parameter type-id='c894953d'/>
<parameter type-id='90421557'/>
<return type-id='b59d7dce'/>
</function-type>
<function-type size-in-bits='64' id='c5c76c9c'>
<parameter type-id='eaa32e2f'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='28a15773'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='0540e154'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='7c76a8c3'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='dc6e530d'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='4aafb922'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='a2b9680e'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='95e97e5e'/>
<parameter type-id='0540e154'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='af77af51'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='5d6479ae'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='609191f2'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='626e9485'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='65c9a2a8'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='48b5725f'/>
</function-type>
<function-type size-in-bits='64' id='cd5d79f4'>
<parameter type-id='eaa32e2f'/>
<return type-id='eaa32e2f'/>
</function-type>
<function-type size-in-bits='64' id='3b757b4a'>
<parameter type-id='eaa32e2f'/>
<parameter type-id='b59d7dce'/>
<return type-id='eaa32e2f'/>
</function-type>
</abi-instr>
<abi-instr address-size='64' path='results.c' language='LANG_C99'>
<pointer-type-def type-id='eafe3b50' size-in-bits='64' id='3a483525'/>
<function-decl name='bg_searcher_line_count' mangled-name='bg_searcher_line_count' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_line_count'>
<parameter type-id='a96b49eb'/>
<return type-id='b59d7dce'/>
</function-decl>
<function-decl name='bg_searcher_line' mangled-name='bg_searcher_line' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_line'>
<parameter type-id='a96b49eb'/>
<parameter type-id='b59d7dce'/>
<parameter type-id='3a483525'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='search.c' language='LANG_C99'>
<function-decl name='bg_search' mangled-name='bg_search' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_search'>
<parameter type-id='1ca6553e'/>
<parameter type-id='eaa32e2f'/>
<parameter type-id='f3531a99'/>
<parameter type-id='3a483525'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
<abi-instr address-size='64' path='searcher.c' language='LANG_C99'>
<class-decl name='bg_searcher_options' size-in-bits='448' is-struct='yes' visibility='default' id='ed591945'>
<data-member access='public' layout-offset-in-bits='0'>
<var-decl name='size' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='64'>
<var-decl name='allocator' type-id='93b4074d' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='256'>
<var-decl name='table_bytes' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='320'>
<var-decl name='threads' type-id='b59d7dce' visibility='default'/>
</data-member>
<data-member access='public' layout-offset-in-bits='384'>
<var-decl name='network' type-id='845a840c' visibility='default'/>
</data-member>
</class-decl>
<typedef-decl name='bg_searcher_options' type-id='ed591945' id='1ce8d57a'/>
<pointer-type-def type-id='1ca6553e' size-in-bits='64' id='2dd7ee7c'/>
<qualified-type-def type-id='1ce8d57a' const='yes' id='a48857aa'/>
<pointer-type-def type-id='a48857aa' size-in-bits='64' id='82a1be80'/>
<function-decl name='bg_searcher_create' mangled-name='bg_searcher_create' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_create'>
<parameter type-id='ad54b670'/>
<parameter type-id='82a1be80'/>
<parameter type-id='2dd7ee7c'/>
<parameter type-id='e55ceacb'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_searcher_clone' mangled-name='bg_searcher_clone' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_clone'>
<parameter type-id='a96b49eb'/>
<parameter type-id='2dd7ee7c'/>
<return type-id='4cf875ba'/>
</function-decl>
<function-decl name='bg_searcher_destroy' mangled-name='bg_searcher_destroy' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_destroy'>
<parameter type-id='1ca6553e'/>
<return type-id='48b5725f'/>
</function-decl>
<function-decl name='bg_searcher_reset' mangled-name='bg_searcher_reset' visibility='default' binding='global' size-in-bits='64' elf-symbol-id='bg_searcher_reset'>
<parameter type-id='1ca6553e'/>
<return type-id='4cf875ba'/>
</function-decl>
</abi-instr>
</abi-corpus>
