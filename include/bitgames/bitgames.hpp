/** @file
 * A thin C++17 wrapper of the whole library. */
#ifndef BG_BITGAMES_HPP
#define BG_BITGAMES_HPP

#include <bitgames/bitgames.h>

#include <functional>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

/** @defgroup cpp C++ wrapper
 * Ownership, exceptions, ranges of moves, and a vtable made from a class, in one header.
 *
 * Each class converts to its C handle, so every C call takes it as it is, never its address.
 * A member function does what the C call of the same name does, under the same rules for threads,
 * and throws bg::error where that fails. Callbacks must not throw: an exception in one calls
 * `std::terminate`.
 * @{ */

/** The C++ wrapper. */
namespace bg {

/** A failed call. `what()` is its cause. */
class error : public std::runtime_error {
  public:
    /** Takes the cause and place from `details` if the call wrote them. */
    explicit error(bg_status failure, const bg_error &details = {})
        : std::runtime_error(details.message[0] ? details.message : bg_status_text(failure)),
          status(failure), line(details.line), column(details.column) {}

    bg_status status; /**< What the call returned. */
    uint64_t line;    /**< As bg_error::line. */
    uint64_t column;  /**< As bg_error::column. */
};

/** Throws bg::error unless the status is #BG_OK. Start `details` as `bg_error details{};`. */
inline void check(bg_status status, const bg_error &details = {}) {
    if (status != BG_OK)
        throw error(status, details);
}

/** Options, a result or a vtable, with its `size` set and the rest zero. */
template <class Struct> Struct init() noexcept {
    return BG_INIT(Struct);
}

/** Owns a C handle. A copy is a clone; after a move, the source holds NULL. */
template <class Handle, auto Destroy, auto Clone = nullptr> class handle {
  public:
    /** Takes over a handle, or holds NULL. */
    explicit handle(Handle *owned = nullptr) noexcept : pointer(owned) {}
    /** Clones. */
    handle(const handle &other) : handle() {
        static_assert(!std::is_null_pointer_v<decltype(Clone)>, "this handle has no clone");
        if (other.pointer)
            check(Clone(other.pointer, &pointer));
    }
    /** Takes the other's handle. */
    handle(handle &&other) noexcept : pointer(std::exchange(other.pointer, nullptr)) {}
    /** Clones. If that fails, this handle stays as it was. */
    handle &operator=(const handle &other) {
        if (this != &other)
            *this = handle(other);
        return *this;
    }
    /** Takes the other's handle. */
    handle &operator=(handle &&other) noexcept {
        Handle *taken = std::exchange(other.pointer, nullptr);
        *put() = taken;
        return *this;
    }
    ~handle() { Destroy(pointer); }

    /** The handle, which stays owned. */
    operator Handle *() noexcept { return pointer; }
    /** The same, for reading. */
    operator const Handle *() const noexcept { return pointer; }

    /** Frees the handle, and gives the place where a C call may store a new one. */
    Handle **put() noexcept {
        Destroy(std::exchange(pointer, nullptr));
        return &pointer;
    }

  private:
    Handle *pointer;
};

/** Owns a #bg_epd. */
using epd = handle<bg_epd, bg_epd_destroy, bg_epd_clone>;
/** Owns a #bg_network. */
using network = handle<bg_network, bg_network_destroy, bg_network_clone>;
/** Owns a #bg_pgn. */
using pgn = handle<bg_pgn, bg_pgn_destroy, bg_pgn_clone>;
/** Owns a #bg_pgn_reader. */
using pgn_reader = handle<bg_pgn_reader, bg_pgn_reader_destroy>;
/** Owns a #bg_polyglot. */
using polyglot = handle<bg_polyglot, bg_polyglot_destroy, bg_polyglot_clone>;

/** A range of moves, held by value with no allocation. */
template <size_t Capacity> class move_list {
  public:
    /** Fills it by any C call that lists moves, given all but that call's last two arguments. */
    template <class List, class... Arguments>
    explicit move_list(List list, const Arguments &...arguments) noexcept {
        size_t all = list(arguments..., moves, Capacity);
        count = all < Capacity ? all : Capacity;
    }

    bg_move *begin() noexcept { return moves; }                   /**< The first move. */
    bg_move *end() noexcept { return moves + count; }             /**< Past the last. */
    const bg_move *begin() const noexcept { return moves; }       /**< The first move. */
    const bg_move *end() const noexcept { return moves + count; } /**< Past the last. */
    size_t size() const noexcept { return count; }                /**< How many there are. */
    bool empty() const noexcept { return count == 0; }            /**< Whether there are none. */
    /** The move at an index below size(). */
    bg_move operator[](size_t index) const noexcept { return moves[index]; }

  private:
    bg_move moves[Capacity];
    size_t count;
};

/** The text of any C call that ends in `text, capacity, length`, given its other arguments. */
template <class Write, class... Arguments>
std::string text(Write write, const Arguments &...arguments) {
    size_t length = 0;
    bg_status measured = write(arguments..., nullptr, 0, &length);
    check(measured == BG_ERROR_BUFFER ? BG_OK : measured);
    std::string result(length, '\0');
    check(write(arguments..., result.data(), length + 1, nullptr));
    return result;
}

/** @cond */
namespace detail {

/* Makes a C call whose last argument is a bg_error. */
template <class Call, class... Arguments> void call(Call function, Arguments &&...arguments) {
    bg_error details{};
    check(function(std::forward<Arguments>(arguments)..., &details), details);
}

} // namespace detail
/** @endcond */

/** A chess position with its history. */
class chess : public handle<bg_chess, bg_chess_destroy, bg_chess_clone> {
  public:
    /** The start position. */
    chess() : chess(init<bg_chess_options>()) {}
    /** The same, with options. */
    explicit chess(const bg_chess_options &options) { check(bg_chess_create(&options, put())); }

    /** The legal moves. */
    move_list<BG_CHESS_MAX_MOVES> moves() const noexcept {
        return move_list<BG_CHESS_MAX_MOVES>(bg_chess_moves, *this);
    }
    /** Plays a move. */
    void play(bg_move move) { check(bg_chess_play(*this, move)); }
    /** Plays all the moves of a text, or none. */
    void play_text(const std::string &moves) {
        detail::call(bg_chess_play_text, *this, moves.c_str());
    }
    /** Takes back the last move. */
    void undo() { check(bg_chess_undo(*this)); }
    /** Starts a new game. */
    void reset() { check(bg_chess_reset(*this)); }
    /** How many moves the history holds. */
    size_t plies() const noexcept { return bg_chess_plies(*this); }
    /** The last move played, or #BG_NO_MOVE. */
    bg_move last_move() const noexcept { return bg_chess_last_move(*this); }
    /** The position's key. */
    uint64_t hash() const noexcept { return bg_chess_hash(*this); }
    /** Reads one move, without playing it. */
    bg_move parse_move(const std::string &text) const {
        bg_move move = BG_NO_MOVE;
        detail::call(bg_chess_parse_move, *this, text.c_str(), &move);
        return move;
    }
    /** Whose turn it is. */
    bg_color side_to_move() const noexcept { return bg_chess_side_to_move(*this); }
    /** The result so far. */
    bg_result result() const noexcept { return bg_chess_result(*this); }
    /** A move that is about to be played, as text. */
    std::string write_move(bg_move move, bg_chess_notation notation = BG_CHESS_SAN) const {
        char buffer[BG_CHESS_MOVE_CAPACITY];
        check(bg_chess_write_move(*this, move, notation, buffer, sizeof buffer));
        return buffer;
    }
    /** Replaces the position. */
    void set_fen(const std::string &fen) { detail::call(bg_chess_set_fen, *this, fen.c_str()); }
    /** The position as FEN. */
    std::string write_fen() const {
        char buffer[BG_CHESS_FEN_CAPACITY];
        check(bg_chess_write_fen(*this, buffer, sizeof buffer));
        return buffer;
    }
};

/** A gomoku board with its history. */
class gomoku : public handle<bg_gomoku, bg_gomoku_destroy, bg_gomoku_clone> {
  public:
    /** An empty outer-open board. */
    gomoku() : gomoku(init<bg_gomoku_options>()) {}
    /** An empty board of any rule and size. */
    explicit gomoku(const bg_gomoku_options &options) { check(bg_gomoku_create(&options, put())); }

    /** The legal moves. */
    move_list<BG_GOMOKU_MAX_MOVES> moves() const noexcept {
        return move_list<BG_GOMOKU_MAX_MOVES>(bg_gomoku_moves, *this);
    }
    /** Plays a move. */
    void play(bg_move move) { check(bg_gomoku_play(*this, move)); }
    /** Plays all the moves of a text, or none. */
    void play_text(const std::string &moves) {
        detail::call(bg_gomoku_play_text, *this, moves.c_str());
    }
    /** Takes back the last move. */
    void undo() { check(bg_gomoku_undo(*this)); }
    /** Starts a new game. */
    void reset() { check(bg_gomoku_reset(*this)); }
    /** How many moves the history holds. */
    size_t plies() const noexcept { return bg_gomoku_plies(*this); }
    /** The last move played, or #BG_NO_MOVE. */
    bg_move last_move() const noexcept { return bg_gomoku_last_move(*this); }
    /** The position's key. */
    uint64_t hash() const noexcept { return bg_gomoku_hash(*this); }
    /** Reads one move, without playing it. */
    bg_move parse_move(const std::string &text) const {
        bg_move move = BG_NO_MOVE;
        detail::call(bg_gomoku_parse_move, *this, text.c_str(), &move);
        return move;
    }
    /** Whose turn it is. */
    bg_color side_to_move() const noexcept { return bg_gomoku_side_to_move(*this); }
    /** The result so far. */
    bg_result result() const noexcept { return bg_gomoku_result(*this); }
    /** A move as text. */
    std::string write_move(bg_move move) const {
        char buffer[BG_GOMOKU_MOVE_CAPACITY];
        check(bg_gomoku_write_move(*this, move, buffer, sizeof buffer));
        return buffer;
    }
};

/** @cond */
namespace detail {

template <class Game, auto Member, class Result, class State, class... Arguments>
void bind(Result (*&callback)(State *, Arguments...)) noexcept {
    using Self = std::conditional_t<std::is_const_v<State>, const Game, Game>;
    callback = [](State *state, Arguments... arguments) noexcept -> Result {
        return std::invoke(Member, *static_cast<Self *>(state), arguments...);
    };
}

template <class Game, auto Constant, class Field> void bind(Field &field) noexcept {
    field = *Constant;
}

template <class Game, class Member, class Result, class State, class... Arguments>
constexpr bool fits(Result (**)(State *, Arguments...)) noexcept {
    using Self = std::conditional_t<std::is_const_v<State>, const Game, Game>;
    return std::is_invocable_r_v<Result, Member, Self &, Arguments...>;
}

template <class Game, class Member, class Field> constexpr bool fits(Field *) noexcept {
    return std::is_pointer_v<Member> && std::is_convertible_v<std::remove_pointer_t<Member>, Field>;
}

/* A class may be older than a field, and have a member of that name for its own ends. */
template <class Game, auto Member, class Field> void bind_if_it_fits(Field &field) noexcept {
    if constexpr (fits<Game, decltype(Member)>(static_cast<Field *>(nullptr)))
        bind<Game, Member>(field);
}

/* For a callback whose first pointer is no state. */
template <class Game, auto Member, class Field> void bind_static(Field &field) noexcept {
    if constexpr (std::is_convertible_v<decltype(Member), Field>)
        field = Member;
}

template <class Game, class Use> void use_if_valid(Use use) {
    if constexpr (std::is_invocable_v<Use, Game *>)
        use(static_cast<Game *>(nullptr));
}

template <class Game> void *clone(const void *state) noexcept {
    try {
        return new Game(*static_cast<const Game *>(state));
    } catch (...) {
        return nullptr;
    }
}

template <class Game> void *state_of(Game &game) noexcept {
    if constexpr (std::is_base_of_v<chess, Game>)
        return static_cast<bg_chess *>(game);
    else if constexpr (std::is_base_of_v<gomoku, Game>)
        return static_cast<bg_gomoku *>(game);
    else
        return std::addressof(game);
}

} // namespace detail
/** @endcond */

/** The vtable of a class, whose objects are the states.
 *
 * Each callback of #bg_game is the public member function of that name, without `state`, and
 * `const` where `state` is; it must not be overloaded. Four are required. Its other fields are
 * static members of the same names and types. A copy constructor gives `clone` and `destroy`.
 *
 * For bg::chess and bg::gomoku this is the built-in vtable, whose state is the C handle.
 * Their derived classes have none of their own. */
template <class Game> bg_game vtable() noexcept {
    if constexpr (std::is_same_v<chess, Game>) {
        return *bg_chess_game();
    } else if constexpr (std::is_same_v<gomoku, Game>) {
        return *bg_gomoku_game();
    } else {
        static_assert(!std::is_base_of_v<chess, Game> && !std::is_base_of_v<gomoku, Game>,
                      "name the base class, and change a copy of its vtable");
        auto table = init<bg_game>();
        detail::bind<Game, &Game::moves>(table.moves);
        detail::bind<Game, &Game::make>(table.make);
        detail::bind<Game, &Game::undo>(table.undo);
        detail::bind<Game, &Game::outcome>(table.outcome);
        if constexpr (std::is_copy_constructible_v<Game>) {
            table.clone = detail::clone<Game>;
            table.destroy = [](void *state) { delete static_cast<Game *>(state); };
        }
        /** @cond */
#define BG_MEMBER(name) &std::remove_pointer_t<decltype(game)>::name
#define BG_BIND(how, name)                                                                         \
    detail::use_if_valid<Game>([&](auto *game) -> decltype(void(BG_MEMBER(name))) {                \
        detail::how<Game, BG_MEMBER(name)>(table.name);                                            \
    })
#define BG_OPTIONAL(name) BG_BIND(bind, name)
#define BG_LATER(name) BG_BIND(bind_if_it_fits, name)
        /** @endcond */
        BG_OPTIONAL(evaluate);
        BG_OPTIONAL(max_moves);
        BG_OPTIONAL(hash);
        BG_OPTIONAL(hash_after);
        BG_OPTIONAL(side_to_move);
        BG_OPTIONAL(reserve);
        BG_OPTIONAL(noisy_moves);
        BG_OPTIONAL(quiet_moves);
        BG_OPTIONAL(is_legal);
        BG_OPTIONAL(plausible_moves);
        BG_OPTIONAL(order);
        BG_OPTIONAL(gains);
        BG_OPTIONAL(threatened);
        BG_OPTIONAL(endangered);
        BG_OPTIONAL(make_null);
        BG_OPTIONAL(undo_null);
        BG_OPTIONAL(bounds);
        BG_OPTIONAL(probe);
        BG_OPTIONAL(aspects);
        BG_OPTIONAL(history_mask);
        BG_OPTIONAL(repetition_draws);
        BG_OPTIONAL(pruning);
        BG_LATER(parameters);
        BG_LATER(plies_to_draw);
        BG_LATER(feature_set);
        BG_LATER(feature_count);
        BG_LATER(features);
        BG_LATER(feature_changes);
        BG_LATER(fresh_features);
        BG_LATER(symmetry_count);
        BG_LATER(symmetric_feature);
        BG_LATER(move_feature_count);
        BG_LATER(move_features);
        BG_LATER(make_checked);
        BG_LATER(phase);
        BG_BIND(bind_static, built_in_network);
#undef BG_LATER
#undef BG_OPTIONAL
#undef BG_BIND
#undef BG_MEMBER
        return table;
    }
}

/** A searcher for bg::chess, bg::gomoku or a class that bg::vtable() accepts. */
template <class Game>
class searcher : public handle<bg_searcher, bg_searcher_destroy, bg_searcher_clone> {
  public:
    /** Creates it. Pass a changed copy of the vtable to replace a callback. */
    explicit searcher(const bg_searcher_options &options = init<bg_searcher_options>(),
                      const bg_game &game = vtable<Game>()) {
        detail::call(bg_searcher_create, &game, &options, put());
    }

    /** Sets parameters from text. */
    void set_parameters(const std::string &settings) {
        detail::call(bg_searcher_set_parameters, *this, settings.c_str());
    }

    /** Searches a state, which changes meanwhile and is then as it was. */
    bg_search_result search(Game &state, const bg_search_options &options) {
        auto result = init<bg_search_result>();
        detail::call(bg_search, *this, detail::state_of(state), &options, &result);
        return result;
    }

    /** The same, calling `progress(const bg_search_result &)` in place of the options' callback. */
    template <class Progress>
    bg_search_result search(Game &state, bg_search_options options, Progress progress) {
        options.context = std::addressof(progress);
        options.progress = [](const bg_search_result *line, void *context) noexcept {
            (*static_cast<Progress *>(context))(*line);
        };
        return search(state, options);
    }
};

/** A #bg_arena for a class that bg::searcher accepts. Set its other fields, then call. */
template <class Game> class arena : public bg_arena {
  public:
    /** Games start from `state`, which must outlive the arena. */
    explicit arena(Game &state, const bg_game &rules = vtable<Game>()) noexcept
        : bg_arena(init<bg_arena>()), table(rules) {
        game = &table;
        start = detail::state_of(state);
    }
    /** It points into itself, so it is not copied. */
    arena(const arena &) = delete;
    /** Nor is it assigned. */
    arena &operator=(const arena &) = delete;

    /** Plays a match. */
    bg_match_result match(const bg_player &first, const bg_player &second,
                          const bg_match_options &options = init<bg_match_options>()) {
        auto result = init<bg_match_result>();
        detail::call(bg_match, this, &first, &second, &options, &result);
        return result;
    }
    /** Tunes parameters, and returns them as text. */
    std::string tune(const bg_player &player, const char *names = nullptr) {
        auto found = init<bg_tuning>();
        detail::call(bg_tune, this, &player, names, &found);
        return found.parameters;
    }
    /** Trains the network in a file, and returns it. */
    network train(const std::string &path, const bg_player *player = nullptr,
                  const bg_training_options &options = init<bg_training_options>()) {
        detail::call(bg_train, this, player, path.c_str(), &options);
        const bg_network_options memory = {sizeof memory, allocator};
        network trained;
        detail::call(bg_network_load_file, path.c_str(), &memory, trained.put());
        return trained;
    }
    /** Adds games to a file. */
    void self_play(const bg_player &player, const std::string &path) {
        detail::call(bg_self_play, this, &player, path.c_str());
    }
    /** Fits a new network to files of games. */
    network fit(const std::vector<std::string> &paths,
                const bg_training_options &options = init<bg_training_options>()) {
        network fitted;
        detail::call(bg_fit, this, names_of(paths).data(), paths.size(), &options, fitted.put());
        return fitted;
    }
    /** Copies a network, and fits its policy to files of games. */
    network fit_policy(const bg_network *base, const std::vector<std::string> &paths,
                       const bg_training_options &options = init<bg_training_options>()) {
        network fitted;
        detail::call(bg_fit_policy, this, names_of(paths).data(), paths.size(), &options, base,
                     fitted.put());
        return fitted;
    }

  private:
    static std::vector<const char *> names_of(const std::vector<std::string> &paths) {
        std::vector<const char *> names(paths.size());
        for (size_t i = 0; i < paths.size(); i++)
            names[i] = paths[i].c_str();
        return names;
    }

    bg_game table;
};

/** A review of a game of bg::chess, bg::gomoku or a class that bg::vtable() accepts. */
class review : public handle<bg_review, bg_review_destroy, bg_review_clone> {
  public:
    /** Reviews a contiguous range of moves from `start`, which changes meanwhile and is then as it
     * was. */
    template <class Game, class Moves>
    review(Game &start, const Moves &moves,
           const bg_review_options &options = init<bg_review_options>(),
           const bg_game &game = vtable<Game>()) {
        detail::call(bg_review_create, &game, detail::state_of(start), std::data(moves),
                     std::size(moves), &options, put());
    }

    /** How many moves the game has. */
    size_t plies() const noexcept { return bg_review_plies(*this); }
    /** The move at an index, from 0. */
    bg_review_move get_move(size_t index) const {
        auto move = init<bg_review_move>();
        check(bg_review_get_move(*this, index, &move));
        return move;
    }
    /** How a side played. */
    bg_review_summary get_summary(int side) const {
        auto summary = init<bg_review_summary>();
        check(bg_review_get_summary(*this, side, &summary));
        return summary;
    }
    /** The graph of the chances. */
    std::string
    write_svg(const bg_review_svg_options &options = init<bg_review_svg_options>()) const {
        return text(bg_review_write_svg, *this, &options);
    }
};

} // namespace bg

/** @} */

#endif
