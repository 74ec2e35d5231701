# Adapts our Markdown, which is written for reading in the repository, to Doxygen.

# Doxygen does not know these languages.
s/^```(sh|text|cmake|console)$/```/

# A heading has an anchor only if it is given one.
s/^(##+ )(.*)$/\1\2 {#THIS_PAGE-\L\2}/
:anchor
s/(\{#THIS_PAGE-[a-z0-9-]*) /\1-/
s/(\{#THIS_PAGE-[a-z0-9-]*)[^a-z0-9 }-]/\1/
t anchor
s/\]\((docs\/)?([^):#]+)\.md#([^)]*)\)/](@ref \2-\3)/g
s/\]\(#([^)]*)\)/](@ref THIS_PAGE-\1)/g

# A header names a page as the other pages do.
/^ *\/?\*/s/\]\(([a-z-]+\.md)\)/](docs\/\1)/g

# On the site, the headers are the modules.
s/^The headers in `include\/bitgames\/` are the reference\./The <a href="modules.html">modules<\/a> are the reference./

# Source files are not part of the site.
s/(^|[^!])\[([^]]+)\]\((\.\.\/(examples|lib|tests|include|cmake|\.ci)|LICENSE)[^)]*\)/\1\2/g

# A brief description would end inside `1. e4`, but not inside `1.e4`, which means the same.
:span
s/^( *\/\*\*([^`]*`[^`]*`)*[^`]*`[^`]*\.) /\1/
t span
