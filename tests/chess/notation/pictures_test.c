#include "chess/notation/helpers.h"

static char text[1 << 15];

/* White has just played Ra1-a8+. */
static bg_chess *checking_position(void) {
    bg_chess *position = new_position("4k3/8/8/8/8/8/7P/R3K3 w", false);
    assert_ok(bg_chess_play_text(position, "Ra8+", NULL));
    return position;
}

TEST(text_diagrams) {
    bg_chess *position = checking_position();
    assert_ok(bg_chess_write_diagram(position, NULL, text, sizeof text, NULL));
    assert_string_equal(text, "8  R . . . k . . .\n7  . . . . . . . .\n6  . . . . . . . .\n"
                              "5  . . . . . . . .\n4  . . . . . . . .\n3  . . . . . . . .\n"
                              "2  . . . . . . . P\n1  . . . . K . . .\n   a b c d e f g h\n");
    bg_chess_diagram_options options = {.size = sizeof options, .flipped = true, .unicode = true};
    assert_ok(bg_chess_write_diagram(position, &options, text, sizeof text, NULL));
    assert_contains(text, "8  · · · ♚ · · · ♖\n   h g f e d c b a\n");
    options.color = true;
    assert_ok(bg_chess_write_diagram(position, &options, text, sizeof text, NULL));
    assert_contains(text, "16;48;5;160m ♚ \033[0m");
    assert_contains(text, "231;48;5;142m ♜ \033[0m");

    options.size = offsetof(bg_chess_diagram_options, flipped); /* an older struct */
    assert_ok(bg_chess_write_diagram(position, &options, text, sizeof text, NULL));
    assert_contains(text, "8  R . . . k");
    bg_chess_destroy(position);
}

TEST(svg_shows_pieces_the_last_move_and_marks) {
    bg_chess *position = checking_position();
    const bg_svg_mark marks[] = {{0, 2, 0}, {63, 63, 0x0000FF}};
    bg_svg_options options = {
        .size = sizeof options, .marks = marks, .mark_count = 2, .pixels = 99};
    assert_ok(bg_chess_write_svg(position, &options, text, sizeof text, NULL));
    static const char *const parts[] = {"width=\"99\"",
                                        "#wR\" x=\"50\" y=\"50\"",
                                        "#moved\" x=\"50\" y=\"750\"",
                                        ">h</text>",
                                        "#check\" x=\"450\" y=\"50\"",
                                        "#dark\" x=\"50\" y=\"750\"",
                                        "<g id=\"bK\"",
                                        " 250,750 ",
                                        "cx=\"750\" cy=\"50\"",
                                        "stroke=\"#0000ff\""};
    for (size_t i = 0; i < COUNT(parts); i++)
        assert_contains(text, parts[i]);
    assert_null(strstr(text, "bQ"));

    options.flipped = options.no_coordinates = options.no_last_move = true;
    assert_ok(bg_chess_write_svg(position, &options, text, sizeof text, NULL));
    assert_contains(text, "#wR\" x=\"750\" y=\"750\"");
    assert_null(strstr(text, "<text"));
    assert_null(strstr(text, "#moved"));
    bg_chess_destroy(position);
}

TEST(a_title_stays_text) {
    bg_chess *position = checking_position();
    bg_svg_options options = {.size = sizeof options, .title = "</title><a>&\033\xE9\xEF\xBF\xBF"};
    assert_ok(bg_chess_write_svg(position, &options, text, sizeof text, NULL));
    assert_contains(text, "<title>&#60;/title&#62;&#60;a&#62;&#38; é </title>");
    bg_chess_destroy(position);
}

TEST(bad_arguments) {
    bg_chess *position = checking_position();
    const bg_svg_mark off_board = {0, 64, 0}, colourless = {0, 1, 0x1000000};
    const size_t size = sizeof(bg_svg_options);
    const bg_svg_options refused[] = {{0},
                                      {size, .pixels = -1},
                                      {size, .mark_count = 1},
                                      {size, .marks = &off_board, .mark_count = 1},
                                      {size, .marks = &colourless, .mark_count = 1}};
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_status(bg_chess_write_svg(position, &refused[i], text, 9, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_svg(NULL, NULL, text, 9, NULL), BG_ERROR_ARGUMENT);
    assert_status(bg_chess_write_diagram(NULL, NULL, text, 9, NULL), BG_ERROR_ARGUMENT);

    size_t length = 0;
    assert_status(bg_chess_write_svg(position, NULL, NULL, 0, &length), BG_ERROR_BUFFER);
    assert_status(bg_chess_write_svg(position, NULL, text, length, NULL), BG_ERROR_BUFFER);
    assert_ok(bg_chess_write_svg(position, NULL, text, length + 1, NULL));
    assert_int_equal(strlen(text), length);
    assert_status(bg_chess_write_diagram(position, NULL, text, 9, &length), BG_ERROR_BUFFER);
    assert_true(length == 9 * 19 && !*text);
    bg_chess_destroy(position);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_diagrams),
        cmocka_unit_test(svg_shows_pieces_the_last_move_and_marks),
        cmocka_unit_test(a_title_stays_text),
        cmocka_unit_test(bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
