/* Gives the headers' inline helpers a symbol each, for languages that cannot read C. */
#define BG_HELPER BG_API extern inline

#include <bitgames/bitgames.h>
