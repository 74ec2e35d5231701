/** @file
 * Reviews of games that have been played. */
#ifndef BG_REVIEW_H
#define BG_REVIEW_H

#include <bitgames/match.h>

BG_BEGIN_API

/** @defgroup review Review
 * Searches each position of a game, and judges each move by the chances that it gave away.
 * The conventions of @ref base apply.
 *
 * Sides are 0 and 1, as bg_game::side_to_move gives them, so in chess and gomoku a side is a
 * #bg_color. In a game without that callback, side 0 has the first move of the review.
 * @{ */

/** The judgement of one game. It never changes. */
typedef struct bg_review bg_review;

#define BG_REVIEW_MAX_LINE 32 /**< The most moves that a review keeps of a best line. */

/** What a review thinks of a move. [The manual](review.md) has the thresholds. */
typedef enum bg_verdict {
    BG_VERDICT_NONE = 0,       /**< The review was stopped before it came to this move. */
    BG_VERDICT_BEST = 1,       /**< The search found nothing better. */
    BG_VERDICT_GOOD = 2,       /**< It gave away little or nothing. */
    BG_VERDICT_INACCURACY = 3, /**< `?!` */
    BG_VERDICT_MISTAKE = 4,    /**< `?` */
    BG_VERDICT_BLUNDER = 5     /**< `??` */
} bg_verdict;

/** How a position stands **for side 0**, whoever is to move. This struct never grows. */
typedef struct bg_evaluation {
    int score;     /**< As bg_search_result::score. */
    int mate;      /**< Plies to a forced win, or minus those to a forced loss; otherwise 0. */
    int depth;     /**< Of the search behind it. */
    bool is_over;  /**< The rules end the game here, and `chance` is its result: 0, 0.5 or 1. */
    double chance; /**< As bg_search_result::chance. */
    double draw_chance; /**< As bg_search_result::draw_chance. */
} bg_evaluation;

/** One move of a review. Without a verdict, only `move` and `side` mean anything. */
typedef struct bg_review_move {
    size_t size;          /**< Set by #BG_INIT. */
    bg_move move;         /**< What was played. */
    int side;             /**< By whom. */
    bg_verdict verdict;   /**< How good it was. */
    bg_evaluation before; /**< With best play. It is the `after` of the move before. */
    bg_evaluation after;  /**< With this move. */
    double loss;          /**< What it took from the mover's chance, from 0 to 1. */
    size_t line_length;   /**< The number of moves in `line`. */
    /** The best play from the position before. It starts with `move` for #BG_VERDICT_BEST alone. */
    bg_move line[BG_REVIEW_MAX_LINE];
} bg_review_move;

/** How one side played. */
typedef struct bg_review_summary {
    size_t size;         /**< Set by #BG_INIT. */
    size_t moves;        /**< Its moves that have a verdict. */
    size_t inaccuracies; /**< How many of them are inaccuracies. */
    size_t mistakes;     /**< How many are mistakes. */
    size_t blunders;     /**< How many are blunders. */
    double accuracy;     /**< 1 if no move lost anything, and towards 0 as the losses grow. */
} bg_review_summary;

/** Options of bg_review_create(). */
typedef struct bg_review_options {
    size_t size;            /**< Set by #BG_INIT. */
    bg_allocator allocator; /**< Memory for the review, and for its own searcher. */
    /** One of yours for the same game, with your table, threads, network or parameters. NULL makes
     * one for the call. */
    bg_searcher *searcher;
    /** With no `searcher`, a game that has no `evaluate` gets Monte Carlo search by default. */
    bg_search_mode mode;
    int depth;             /**< Limit on each position's search. */
    uint64_t nodes;        /**< The same. */
    uint64_t milliseconds; /**< The same. With no limit at all it is 100. */

    /** Raise this to end the call with what it has. That is no failure. The work goes from the last
     * move to the first, so the first moves then have no verdict. */
    const bg_signal *stop;
    bool (*poll)(void *context); /**< As bg_search_options::poll. */
    /** Called after each position, with `done`, `seconds` and `positions`. It may raise `stop`. */
    void (*progress)(const bg_progress *progress, void *context);
    void *context; /**< Passed to `poll` and `progress`. */
} bg_review_options;

/** Options of bg_review_write_svg(). */
typedef struct bg_review_svg_options {
    size_t size;              /**< Set by #BG_INIT. */
    const char *title;        /**< Any text, for tooltips and screen readers. May be NULL. */
    const char *players[2];   /**< Each side's name. NULL means "White" and "Black". */
    const char *const *moves; /**< A name for each move, such as "12. Nf3". NULL numbers them. */
    int pixels;               /**< The width, up to #BG_SVG_MAX_PIXELS. Zero means 800. */
} bg_review_svg_options;

/** Reviews `count` moves from `state`, the position **before** the first of them. It plays them on
 * `state`, which needs room for them and a search unless the game has `reserve`, and leaves it as
 * it was.
 *
 * Fails with #BG_ERROR_ILLEGAL_MOVE for a move that is neither among the game's `moves` nor taken
 * by its `make_checked`, or as bg_searcher_create() and bg_search() do. */
BG_API bg_status bg_review_create(const bg_game *game, void *state, const bg_move *moves,
                                  size_t count, const bg_review_options *options,
                                  bg_review **review, bg_error *error);

/** Copies a review. Fails with #BG_ERROR_MEMORY. */
BG_API bg_status bg_review_clone(const bg_review *review, bg_review **clone);

/** Frees a review. */
BG_API void bg_review_destroy(bg_review *review);

/** How many moves the game has. */
BG_API size_t bg_review_plies(const bg_review *review);

/** Gets the move at an index, from 0. You have set the `size` of `move`. */
BG_API bg_status bg_review_get_move(const bg_review *review, size_t index, bg_review_move *move);

/** Sums up a side's play. You have set the `size` of `summary`. */
BG_API bg_status bg_review_get_summary(const bg_review *review, int side,
                                       bg_review_summary *summary);

/** Draws the chances through the game, with the bad moves marked, and each side's summary.
 * The picture is 3/8 as high as it is wide. The plies are evenly spaced, from the start position at
 * 6% of the width to the last at 98%. Fails with #BG_ERROR_BUFFER. */
BG_API bg_status bg_review_write_svg(const bg_review *review, const bg_review_svg_options *options,
                                     char *text, size_t capacity, size_t *length);

/** "none", "best", "good", "inaccuracy", "mistake" or "blunder". The string is static. */
BG_API const char *bg_verdict_text(bg_verdict verdict);

/** @} */

BG_END_API

#endif
