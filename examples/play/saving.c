/* Loading and saving: what a file remembers of a session, and which files must not be replaced.
 *
 * The level stands in the engine's name. What has no such place goes into a note, such as
 * "level=7 base=300000 increment=2000 white=281500 black=290100 choice3=black". */
#include "common/cli.h"
#include "common/files.h"
#include "play/session.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char engine_prefix[] = "libbitgames ", level_prefix[] = ", level ";
static const char *const time_keys[2] = {"white", "black"};

/* 0 if the name is not the engine's. */
static int level_in_name(const char *name) {
    const char *mention = strstr(name, level_prefix);
    int64_t level = 0;
    if (mention && strncmp(name, engine_prefix, strlen(engine_prefix)) == 0)
        cli_to_number(mention + strlen(level_prefix), 1, BG_MAX_LEVEL, &level);
    return (int)level;
}

static bool find_in_note(const char *note, const char *key, char value[MOVE_CAPACITY]) {
    size_t key_length = strlen(key);
    while (*(note += strspn(note, " "))) {
        size_t length = strcspn(note, " ");
        if (strncmp(note, key, key_length) == 0 && note[key_length] == '=') {
            snprintf(value, MOVE_CAPACITY, "%.*s", (int)(length - key_length - 1),
                     note + key_length + 1);
            return true;
        }
        note += length;
    }
    return false;
}

/* 0 if the note has no such number. */
static int64_t number_in_note(const char *note, const char *key, int64_t highest) {
    char value[MOVE_CAPACITY];
    int64_t number = 0;
    if (find_in_note(note, key, value))
        cli_to_number(value, 0, highest, &number);
    return number;
}

static void add_to_note(char note[NOTE_CAPACITY], const char *key, const char *value) {
    size_t length = strlen(note);
    snprintf(note + length, NOTE_CAPACITY - length, "%s%s=%s", length ? " " : "", key, value);
}

static void add_number_to_note(char note[NOTE_CAPACITY], const char *key, int64_t number) {
    char value[MOVE_CAPACITY];
    snprintf(value, sizeof value, "%" PRId64, number);
    add_to_note(note, key, value);
}

static void name_choice(size_t plies, char key[MOVE_CAPACITY]) {
    snprintf(key, MOVE_CAPACITY, "choice%zu", plies);
}

static void replay_choice(session *s) {
    play_status status = session_status(s);
    char key[MOVE_CAPACITY], value[MOVE_CAPACITY];
    bg_move choice;
    name_choice(status.plies, key);
    if (status.task && find_in_note(s->loaded.note, key, value) && !strpbrk(value, "0123456789") &&
        s->game->parse(value, &choice, NULL) == BG_OK)
        history_add(&s->history, (play_step){.move = choice});
}

/* Takes the loaded moves off the board, and plays them again as steps. */
static void replay(session *s) {
    char opening[MOVE_CAPACITY];
    if (s->game->resume_opening)
        s->game->resume_opening(find_in_note(s->loaded.note, "opening", opening) ? opening : NULL);
    size_t plies = s->game->status().plies;
    bg_move *moves = cli_allocate(plies, sizeof *moves);
    for (size_t ply = plies; ply--;) {
        moves[ply] = s->game->move_at(ply);
        s->game->undo(moves[ply]);
    }
    for (size_t ply = 0; ply < plies; ply++) {
        history_add(&s->history, (play_step){.move = moves[ply]});
        replay_choice(s);
    }
    free(moves);
    if (s->loaded.result != BG_ONGOING && s->game->status().result == BG_ONGOING)
        history_add(&s->history, (play_step){.verdict = s->loaded.result, .cause = "the record"});
}

static void restore_settings(session *s) {
    const char *note = s->loaded.note;
    int level = (int)number_in_note(note, "level", BG_MAX_LEVEL);
    for (bg_color color = BG_WHITE; color <= BG_BLACK && !level; color++)
        level = level_in_name(s->loaded.players[color]);
    if (level)
        s->search.level = level;

    clock_restart(&s->clock);
    int64_t base = number_in_note(note, "base", LONGEST_TIME);
    if (base) {
        s->clock.base = base;
        s->clock.increment = number_in_note(note, "increment", LONGEST_TIME);
        for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
            s->clock.times.left[session_seat(s, color)] =
                number_in_note(note, time_keys[color], INT64_MAX / 2);
    }
    s->turn_began = s->clock.times;
}

static void drop_game(session *s) {
    if (s->saves_to_loaded) {
        printf("%s keeps the earlier game. Type save FILE to keep this one.\n", s->save_path);
        s->save_path = NULL;
    }
    s->is_loaded = s->saves_to_loaded = s->has_changed = false;
    history_clear(&s->history);
    bg_searcher_reset(s->searcher);
}

/* --save must not put another game in the place of the loaded one, which gets its last moves now.
 */
static bool finish_loaded_game(session *s) {
    return !s->saves_to_loaded || !s->has_changed || session_save(s, s->save_path);
}

bool session_restart(session *s) {
    if (!finish_loaded_game(s))
        return false;
    drop_game(s);
    s->game->files->forget();
    s->game->restart();
    s->search.seed++;
    clock_restart(&s->clock);
    s->turn_began = s->clock.times;
    return true;
}

bool session_load(session *s, const char *path, size_t number) {
    bool is_save_file = s->save_path && cli_is_same_file(path, s->save_path);
    play_source source = {path, s->encoding, number, s->keeps_rule};
    play_record record = {0};
    if (!(is_save_file || finish_loaded_game(s)) ||
        !s->game->files->load(s->board, &source, &record))
        return false;
    s->saves_to_loaded &= !is_save_file;
    drop_game(s);
    s->saves_to_loaded = is_save_file;
    s->is_loaded = true;
    s->loaded = record;
    replay(s);
    s->loaded_swapped = session_status(s).swapped;
    restore_settings(s);
    if (cli_is_plain_file(path) && s->game->files->holds_several(path))
        printf("Loaded game %zu of several.\n", number);
    return true;
}

/* The file itself is asked, since no comparison of paths knows all that it holds. */
bool session_may_save(const char *path) {
    for (const play_game *const *game = play_games; *game; game++) {
        if (cli_is_plain_file(path) && (*game)->files->holds_several(path)) {
            cli_warn("'%s' holds other games too: save under another name", path);
            return false;
        }
    }
    return true;
}

/* A loaded game keeps its names, but for a level that has changed and colours that have been
 * swapped. */
static void describe_players(const session *s, play_record *record) {
    bool names_level = false, has_swapped = session_status(s).swapped != s->loaded_swapped;
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++) {
        char *name = record->players[color];
        const char *loaded_name = s->loaded.players[has_swapped ? bg_opponent(color) : color];
        int loaded_level = s->is_loaded ? level_in_name(loaded_name) : 0;
        bool is_engine = s->is_loaded ? loaded_level != 0 : !s->human[session_seat(s, color)];
        record->is_new_name[color] =
            !s->is_loaded || (is_engine && loaded_level != s->search.level);
        if (!record->is_new_name[color])
            memcpy(name, loaded_name, sizeof record->players[color]);
        else if (is_engine)
            snprintf(name, sizeof record->players[color], "%s%s%s%d", engine_prefix, bg_version(),
                     level_prefix, s->search.level);
        else
            snprintf(name, sizeof record->players[color], "Human");
        record->is_new_name[color] |= has_swapped;
        names_level |= is_engine;
    }
    if (!names_level && s->search.level != DEFAULT_LEVEL)
        add_number_to_note(record->note, "level", s->search.level);
}

static void describe_clock(const session *s, clock_times times, play_record *record) {
    if (!s->clock.base)
        return;
    add_number_to_note(record->note, "base", s->clock.base);
    add_number_to_note(record->note, "increment", s->clock.increment);
    for (bg_color color = BG_WHITE; color <= BG_BLACK; color++)
        add_number_to_note(record->note, time_keys[color], times.left[session_seat(s, color)]);
}

static void describe_steps(const session *s, uint64_t *clocks, play_record *record) {
    if (session_status(s).opening)
        add_to_note(record->note, "opening", session_status(s).opening);
    size_t plies = 0;
    for (size_t i = 0; i < s->history.end; i++) {
        const play_step *step = &s->history.steps[i];
        if (step->plies > plies) {
            clocks[plies++] = (uint64_t)step->after.left[step->seat];
        } else if (!step->verdict) {
            char key[MOVE_CAPACITY], value[MOVE_CAPACITY];
            name_choice(plies, key);
            s->game->spell(step->move, value);
            add_to_note(record->note, key, value);
        }
    }
}

bool session_save(session *s, const char *path) {
    if (!session_may_save(path))
        return false;
    size_t at = s->history.at, end = s->history.end;
    clock_times times = at == end ? s->clock.times : session_times_at(s, end);
    history_seek(&s->history, end);
    uint64_t *clocks = cli_allocate(end, sizeof *clocks);
    play_record record = {.result = session_status(s).result, .clocks = clocks};
    describe_players(s, &record);
    describe_clock(s, times, &record);
    describe_steps(s, clocks, &record);
    bool saved = s->game->files->save(s->board, path, &record);
    free(clocks);
    history_seek(&s->history, at);
    return saved;
}
