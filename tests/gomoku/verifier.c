#include "verifier.h"

bg_gomoku_solution solve(const bg_gomoku *board, bg_gomoku_attack attack, uint64_t nodes) {
    bg_gomoku_solver_options options = BG_INIT(bg_gomoku_solver_options);
    options.attack = attack;
    options.nodes = nodes;
    options.table_bytes = 1 << 20;
    bg_gomoku_solution solution = BG_INIT(bg_gomoku_solution);
    assert_ok(bg_gomoku_solve(board, &options, &solution, NULL));
    return solution;
}

static bg_gomoku_stone other_stone(bg_gomoku_stone stone) {
    return stone == BG_GOMOKU_BLACK_STONE ? BG_GOMOKU_WHITE_STONE : BG_GOMOKU_BLACK_STONE;
}

static bool is_free(const bg_gomoku_setup *grid, bg_move cell) {
    return bg_gomoku_column(cell) < grid->board_size && !grid->stones[cell];
}

static bg_move end_of(const bg_gomoku_setup *grid) {
    return (bg_move)(32 * grid->board_size);
}

/* A cell where a stone makes five, or BG_NO_MOVE. */
static bg_move five_of(const bg_gomoku_setup *grid, bg_gomoku_stone stone) {
    for (bg_move cell = 0; cell < end_of(grid); cell++)
        if (is_free(grid, cell) && slow_wins(grid, cell, stone))
            return cell;
    return BG_NO_MOVE;
}

void verify_line(bg_gomoku *board, const bg_gomoku_solution *solution) {
    const bg_gomoku_stone winner = bg_gomoku_stone_of(bg_gomoku_side_to_move(board));
    assert_int_equal(solution->length % 2, 1);
    for (size_t i = 0; i < solution->length; i++) {
        bg_gomoku_setup before = setup_of(board);
        const bg_move move = solution->line[i];
        assert_true(move == BG_GOMOKU_NULL_MOVE ||
                    slow_may_play(&before, move, bg_gomoku_stone_of(before.side_to_move)));
        assert_ok(bg_gomoku_play(board, move));
    }
    bg_gomoku_setup grid = setup_of(board);
    assert_true(slow_wins(&grid, bg_gomoku_last_move(board), winner));
    for (size_t i = 0; i < solution->length; i++)
        assert_ok(bg_gomoku_undo(board));
}

static bool wins_from(bg_gomoku *board, bg_gomoku_setup *grid, bg_gomoku_stone attacker,
                      bg_gomoku_attack attack);

static void put(bg_gomoku *board, bg_gomoku_setup *grid, bg_move cell, bg_gomoku_stone stone) {
    assert_ok(stone ? bg_gomoku_play(board, cell) : bg_gomoku_undo(board));
    grid->stones[cell] = (uint8_t)stone;
}

static bool all_replies_lose(bg_gomoku *board, bg_gomoku_setup *grid, bg_gomoku_stone attacker,
                             bg_gomoku_attack attack) {
    if (five_of(grid, other_stone(attacker)) != BG_NO_MOVE)
        return false;
    const bg_move five = five_of(grid, attacker);
    /* A reply that leaves the cell of a five open loses on the spot. */
    if (five != BG_NO_MOVE && !slow_may_play(grid, five, other_stone(attacker)))
        return true;
    bool has_room = false, has_reply = false, loses = true;
    for (bg_move cell = 0; cell < end_of(grid) && loses; cell++) {
        has_room |= is_free(grid, cell);
        if ((five != BG_NO_MOVE && cell != five) ||
            !slow_may_play(grid, cell, other_stone(attacker)))
            continue;
        put(board, grid, cell, other_stone(attacker));
        loses = wins_from(board, grid, attacker, attack);
        put(board, grid, cell, BG_GOMOKU_EMPTY);
        has_reply = true;
    }
    if (has_reply || !has_room)
        return has_reply && loses;
    assert_ok(bg_gomoku_play(board, BG_GOMOKU_NULL_MOVE));
    loses = wins_from(board, grid, attacker, attack);
    assert_ok(bg_gomoku_undo(board));
    return loses;
}

static bool wins_from(bg_gomoku *board, bg_gomoku_setup *grid, bg_gomoku_stone attacker,
                      bg_gomoku_attack attack) {
    if (five_of(grid, attacker) != BG_NO_MOVE)
        return true;
    bg_gomoku_solution hint = solve(board, attack, 0);
    if (hint.verdict != BG_GOMOKU_WIN || !slow_may_play(grid, hint.line[0], attacker))
        return false;
    put(board, grid, hint.line[0], attacker);
    bool wins = all_replies_lose(board, grid, attacker, attack);
    put(board, grid, hint.line[0], BG_GOMOKU_EMPTY);
    return wins;
}

bool verify_win(bg_gomoku *board, bg_gomoku_attack attack) {
    bg_gomoku_setup grid = setup_of(board);
    return wins_from(board, &grid, bg_gomoku_stone_of(grid.side_to_move), attack);
}

/* A cell on the lines of a stone where one more makes five, or BG_NO_MOVE. */
static bg_move five_near(const bg_gomoku_setup *grid, bg_move cell) {
    for (int direction = 0; direction < 4; direction++) {
        for (int steps = -4; steps <= 4; steps++) {
            const bg_move other = cell_along(cell, direction, steps, grid->board_size);
            if (other != BG_NO_MOVE && !grid->stones[other] &&
                slow_wins(grid, other, (bg_gomoku_stone)grid->stones[cell]))
                return other;
        }
    }
    return BG_NO_MOVE;
}

static bool wins_by_fours(bg_gomoku_setup *grid, bg_gomoku_stone own, int plies) {
    const bg_gomoku_stone other = other_stone(own);
    bool wins = five_of(grid, own) != BG_NO_MOVE;
    for (bg_move cell = 0; cell < end_of(grid) && !wins && plies >= 3; cell++) {
        if (!slow_may_play(grid, cell, own))
            continue;
        grid->stones[cell] = (uint8_t)own;
        bg_move block = five_near(grid, cell);
        if (block != BG_NO_MOVE && five_of(grid, other) == BG_NO_MOVE) {
            wins = !slow_may_play(grid, block, other);
            grid->stones[block] = (uint8_t)other;
            wins = wins || wins_by_fours(grid, own, plies - 2);
            grid->stones[block] = BG_GOMOKU_EMPTY;
        }
        grid->stones[cell] = BG_GOMOKU_EMPTY;
    }
    return wins;
}

bool slow_vcf(bg_gomoku_setup *grid, int plies) {
    return wins_by_fours(grid, bg_gomoku_stone_of(grid->side_to_move), plies);
}

/* The last three plies of a win are a VCF, and the two before may be any threat. */
static bool move_wins(bg_gomoku_setup *grid, bg_gomoku_stone own, bg_move move, int plies) {
    assert_in_range(plies, 3, 5);
    if (slow_wins(grid, move, own))
        return true;
    const bg_gomoku_stone other = other_stone(own);
    grid->stones[move] = (uint8_t)own;
    /* What fails after a pass is no threat. */
    bool wins = wins_by_fours(grid, own, plies - 2);
    for (bg_move reply = 0; reply < end_of(grid) && wins; reply++) {
        if (!slow_may_play(grid, reply, other))
            continue;
        grid->stones[reply] = (uint8_t)other;
        wins = !slow_wins(grid, reply, other) && wins_by_fours(grid, own, plies - 2);
        grid->stones[reply] = BG_GOMOKU_EMPTY;
    }
    grid->stones[move] = BG_GOMOKU_EMPTY;
    return wins;
}

bool wins_within(const bg_gomoku *board, int plies) {
    bg_gomoku_setup grid = setup_of(board);
    const bg_gomoku_stone own = bg_gomoku_stone_of(grid.side_to_move);
    bool wins = wins_by_fours(&grid, own, plies);
    for (bg_move cell = 0; cell < end_of(&grid) && !wins && plies > 3; cell++)
        wins = slow_may_play(&grid, cell, own) && move_wins(&grid, own, cell, plies);
    return wins;
}

bool move_wins_within(const bg_gomoku *board, bg_move move, int plies) {
    bg_gomoku_setup grid = setup_of(board);
    return move_wins(&grid, bg_gomoku_stone_of(grid.side_to_move), move, plies);
}
