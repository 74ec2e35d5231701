/* Reading what the user types. */
#ifndef PLAY_PROMPT_H
#define PLAY_PROMPT_H

/* The next line, which lasts until the next call, or NULL at the end of the input. Only a terminal
 * is shown the prompt. There, libedit adds editing and history if the build has it. */
char *prompt_read(const char *prompt);

#endif
