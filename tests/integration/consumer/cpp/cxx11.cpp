// A user's program that has chosen C++11, which is enough for the C headers.
#include <bitgames/bitgames.h>

static_assert(__cplusplus == 201103L, "the library overrules its user's standard");

int main() {
    return bg_version() ? 0 : 1;
}
