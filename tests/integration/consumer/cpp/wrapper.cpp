// A user's program that names no standard, and gets the one that the wrapper needs.
#include <bitgames/bitgames.hpp>

int main() {
    return bg::chess().moves().size() == 20 ? 0 : 1;
}
