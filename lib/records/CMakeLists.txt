target_sources(bitgames PRIVATE charset.c strings.c tree.c)

# Only where the C library itself has it, so that programs need link nothing more.
include(CheckSymbolExists)
check_symbol_exists(iconv_open iconv.h BITGAMES_HAS_ICONV)
target_compile_definitions(bitgames PRIVATE BG_HAS_ICONV=$<BOOL:${BITGAMES_HAS_ICONV}>)
