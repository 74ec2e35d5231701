# Adapts our Markdown, which is written for reading in the repository, to Doxygen.

# Doxygen knows neither these languages nor a page's anchors.
s/^```(sh|text|cmake|console)$/```/
s/(\]\([^):#]+\.md)#[^)]*\)/\1)/g
s/\[([^]]+)\]\(#[^)]*\)/\1/g

# Source files are not part of the site.
s/(^|[^!])\[([^]]+)\]\((\.\.\/(examples|lib|tests|include|cmake|\.ci)|LICENSE)[^)]*\)/\1\2/g

# A brief description would end inside `1. e4`, but not inside `1.e4`, which means the same.
:span
s/^( *\/\*\*([^`]*`[^`]*`)*[^`]*`[^`]*\.) /\1/
t span
