/* The handle's life and its history. */
#include "chess/rules/position.h"

#include "base/cpu.h"
#include "base/memory.h"
#include "base/sized.h"
#include "chess/rules/tables.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 4
};

const bg_chess_path *bg_chess_choose_path(void) {
    bg_chess_build_tables();
    return BG_CHOOSE_PATH(bg_chess_path);
}

/* A handle like `model`, with room for `capacity` boards and none filled in. */
static bg_status allocate(const bg_chess *model, size_t capacity, bg_chess **position) {
    bg_chess *handle = bg_allocate(&model->allocator, 1, sizeof *handle);
    bg_board *boards = handle ? bg_allocate(&model->allocator, capacity, sizeof *boards) : NULL;
    if (!boards) {
        bg_release(&model->allocator, handle);
        return BG_ERROR_MEMORY;
    }
    *handle = *model;
    handle->board = handle->first = boards;
    handle->last = boards + capacity - 1;
    *position = handle;
    return BG_OK;
}

bg_status bg_chess_create(const bg_chess_options *options, bg_chess **position) {
    bg_chess_options known;
    bg_status status = bg_sized_read(&known, sizeof known, options, NULL);
    if (status != BG_OK)
        return status;
    if (!position || !bg_allocator_is_valid(&known.allocator))
        return BG_ERROR_ARGUMENT;
    bg_chess model = {
        .path = bg_chess_choose_path(), .chess960 = known.chess960, .allocator = known.allocator};
    status = allocate(&model, FIRST_CAPACITY, position);
    return status == BG_OK ? bg_chess_reset(*position) : status;
}

bg_status bg_chess_clone(const bg_chess *position, bg_chess **clone) {
    if (!position || !clone)
        return BG_ERROR_ARGUMENT;
    size_t plies = bg_chess_plies(position);
    bg_status status = allocate(position, plies + FIRST_CAPACITY, clone);
    if (status == BG_OK) {
        memcpy((*clone)->first, position->first, (plies + 1) * sizeof(bg_board));
        (*clone)->board += plies;
    }
    return status;
}

void bg_chess_destroy(bg_chess *position) {
    if (position) {
        bg_release(&position->allocator, position->first);
        bg_release(&position->allocator, position);
    }
}

void bg_chess_set_user_data(bg_chess *position, void *data) {
    if (position)
        position->user_data = data;
}

void *bg_chess_user_data(const bg_chess *position) {
    return position ? position->user_data : NULL;
}

bg_status bg_chess_reserve(bg_chess *position, size_t plies) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    if (plies <= (size_t)(position->last - position->board))
        return BG_OK;
    size_t used = bg_chess_plies(position) + 1;
    size_t capacity = used + (plies > used ? plies : used); /* at least doubles */
    bg_board *boards = capacity < used ? NULL
                                       : bg_reallocate(&position->allocator, position->first, used,
                                                       capacity, sizeof *boards);
    if (!boards)
        return BG_ERROR_MEMORY;
    position->first = boards;
    position->board = boards + used - 1;
    position->last = boards + capacity - 1;
    return BG_OK;
}

static bg_status play_in_place(bg_chess *position, bg_move move) {
    bg_board *board = position->board++;
    return position->path->make[bg_chess_piece_color(bg_chess_move_piece(move))](board, move);
}

static BG_NOINLINE bg_status grow_and_play(bg_chess *position, bg_move move) {
    bg_status status = bg_chess_reserve(position, 1);
    return status == BG_OK ? play_in_place(position, move) : status;
}

bg_status bg_chess_play_unchecked(bg_chess *position, bg_move move) {
    if (BG_UNLIKELY(position->board == position->last))
        return grow_and_play(position, move);
    return play_in_place(position, move);
}

bg_status bg_chess_play(bg_chess *position, bg_move move) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    if (!bg_chess_is_legal(position, move))
        return BG_ERROR_ILLEGAL_MOVE;
    return bg_chess_play_unchecked(position, move);
}

bg_status bg_chess_play_null(bg_chess *position) {
    if (bg_chess_checkers(position))
        return BG_ERROR_ILLEGAL_MOVE;
    bg_status status = bg_chess_reserve(position, 1);
    if (status == BG_OK)
        position->path->make_null(position->board++);
    return status;
}

void bg_chess_undo_unchecked(bg_chess *position) {
    position->board--;
}

bg_status bg_chess_undo(bg_chess *position) {
    if (!position)
        return BG_ERROR_ARGUMENT;
    if (position->board == position->first)
        return BG_ERROR_NO_HISTORY;
    bg_chess_undo_unchecked(position);
    return BG_OK;
}

size_t bg_chess_plies(const bg_chess *position) {
    return position ? (size_t)(position->board - position->first) : 0;
}

bg_move bg_chess_move_at(const bg_chess *position, size_t index) {
    return index < bg_chess_plies(position) ? position->first[index + 1].last_move : BG_NO_MOVE;
}

bg_move bg_chess_last_move(const bg_chess *position) {
    return position ? position->board->last_move : BG_NO_MOVE;
}
