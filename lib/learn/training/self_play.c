/* Playing games into a file, to be fitted elsewhere. */
#include "learn/series.h"
#include "learn/training/replay.h"

#include <bitgames/training.h>

static bg_status keep_games(void *file, const game_pair *pair, bg_error *error) {
    record written;
    bg_status status = bg_add_record(file, &pair->games[0], &written, error);
    return status == BG_OK ? bg_add_record(file, &pair->games[1], &written, error) : status;
}

bg_status bg_self_play(const bg_arena *arena, const bg_player *player, const char *path,
                       bg_error *error) {
    venue a;
    entrant self;
    bg_status status =
        path ? bg_open_arena(arena, &a, error) : bg_fail_plainly(error, BG_ERROR_ARGUMENT);
    if (status == BG_OK)
        status = bg_read_player(&a, player, NULL, &self, error);
    if (status != BG_OK)
        return status;
    archive file;
    status = bg_resume_archive(&file, path, &a, NULL, error);
    if (status == BG_OK) {
        const series plan = {.arena = &a,
                             .players = {&self, &self},
                             .is_training = true,
                             .first_number = (file.games + 1) / 2,
                             .finish = keep_games,
                             .owner = &file};
        status = bg_play_series(&plan, error);
    }
    bg_close_archive(&file);
    return bg_close_arena(&a, status);
}
